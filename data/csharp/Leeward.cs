// Loads what `leeward export` writes, and logs traces for `leeward replay --against`.
// Copy this one file into the game. It needs .NET 10 and no packages, and uses no reflection.
//
//     Leeward.Mission mission = Leeward.Files.LoadMission("crosswind.json");
//
// An export spells every default out, so this file holds none. x runs east and y south.
#nullable enable

using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text.Json;
using System.Text.Json.Serialization;
using System.Text.Json.Serialization.Metadata;

namespace Leeward;

/// <summary>Each method throws InvalidDataException, with the file and the cause, for a file that it cannot use.</summary>
public static class Files
{
    const int Version = 1;

    public static Mission LoadMission(string path) => ParseMission(File.ReadAllText(path), path);
    public static Campaign LoadCampaign(string path) => ParseCampaign(File.ReadAllText(path), path);
    public static Replay LoadReplay(string path) => ParseReplay(File.ReadAllText(path), path);

    public static Mission ParseMission(string json, string name = "mission") =>
        Parse(json, name, "leeward-mission", exported: true, JsonTypes.Default.Mission);

    public static Campaign ParseCampaign(string json, string name = "campaign") =>
        Parse(json, name, "leeward-campaign", exported: true, JsonTypes.Default.Campaign);

    public static Replay ParseReplay(string json, string name = "replay") =>
        Parse(json, name, "leeward-replay", exported: false, JsonTypes.Default.Replay);

    static T Parse<T>(string json, string name, string format, bool exported, JsonTypeInfo<T> type)
    {
        json = json.TrimStart('\uFEFF');
        try
        {
            Header? header = JsonSerializer.Deserialize(json, JsonTypes.Default.Header);
            if (header is null || header.Format != format)
                throw new JsonException($"expected a file with \"format\": \"{format}\"");
            if (header.Version != Version)
                throw new JsonException($"the file is of version {header.Version}; this loader reads version {Version}");
            if (exported && header.Validation is null)
                throw new JsonException("this is not an export; run `leeward export` on it first");
            return JsonSerializer.Deserialize(json, type)!;
        }
        catch (JsonException cause)
        {
            throw new InvalidDataException($"{name}: {cause.Message}", cause);
        }
    }
}

[JsonConverter(typeof(JsonStringEnumConverter<Compass>))]
public enum Compass { North, East, South, West }

[JsonConverter(typeof(JsonStringEnumConverter<Verdict>))]
public enum Verdict { Unwinnable, Shortcut, Unsolved, Proved, Likely, Winnable }

public abstract class Part
{
    /// <summary>Keys that this loader has no property for, such as your own.</summary>
    [JsonExtensionData]
    public Dictionary<string, JsonElement> Extra { get; set; } = [];
}

public sealed class Campaign : Part
{
    [JsonRequired] public string Name { get; set; } = "";
    [JsonRequired] public IReadOnlyList<Mission> Missions { get; set; } = [];
    [JsonRequired] public Outcome Validation { get; set; } = new();
}

public sealed class Mission : Part
{
    [JsonRequired] public string Name { get; set; } = "";
    [JsonRequired] public Arena Arena { get; set; } = new();
    [JsonRequired] public Place Ship { get; set; } = new();
    [JsonRequired] public Place Port { get; set; } = new();
    [JsonRequired] public IReadOnlyList<Capsule> Capsules { get; set; } = [];
    [JsonRequired] public IReadOnlyList<Area> Buildings { get; set; } = [];
    [JsonRequired] public IReadOnlyList<Area> Bridges { get; set; } = [];
    /// <summary>Null in still air.</summary>
    public Wind? Wind { get; set; }
    [JsonRequired] public IReadOnlyList<Turret> Turrets { get; set; } = [];
    [JsonRequired] public IReadOnlyList<Blockade> Blockades { get; set; } = [];
    [JsonRequired] public Rules Rules { get; set; } = new();
    [JsonRequired] public Validation Validation { get; set; } = new();
}

public sealed class Arena : Part
{
    [JsonRequired] public float Width { get; set; }
    [JsonRequired] public float Height { get; set; }
}

public class Place : Part
{
    public string? Id { get; set; }
    [JsonRequired] public float X { get; set; }
    [JsonRequired] public float Y { get; set; }
}

/// <summary>X and Y are its north-west corner.</summary>
public class Area : Place
{
    [JsonRequired] public float Width { get; set; }
    [JsonRequired] public float Height { get; set; }
}

public sealed class Capsule : Place
{
    [JsonRequired] public bool Required { get; set; }
}

public sealed class Turret : Place
{
    [JsonRequired] public float Range { get; set; }
    [JsonRequired] public float Period { get; set; }
    [JsonRequired] public float ShellSpeed { get; set; }
}

public sealed class Blockade : Area
{
    [JsonRequired] public float Period { get; set; }
    [JsonRequired] public float Warning { get; set; }
    [JsonRequired] public float Fire { get; set; }
    [JsonRequired] public float Offset { get; set; }
}

public sealed class Wind : Part
{
    [JsonRequired] public Compass Toward { get; set; }
    [JsonRequired] public float Speed { get; set; }
    [JsonRequired] public bool Reverses { get; set; }
    [JsonRequired] public float Calm { get; set; }
    [JsonRequired] public float Warning { get; set; }
    [JsonRequired] public float Gust { get; set; }
    [JsonRequired] public float Lull { get; set; }
    [JsonRequired] public float Offset { get; set; }
    /// <summary>With none, the wind blows everywhere.</summary>
    [JsonRequired] public IReadOnlyList<Area> Zones { get; set; } = [];
}

public sealed class Rules : Part
{
    [JsonRequired] public float ShipRadius { get; set; }
    [JsonRequired] public float CapsuleRadius { get; set; }
    [JsonRequired] public float CableLength { get; set; }
    [JsonRequired] public float CableStretch { get; set; }
    [JsonRequired] public float CableRadius { get; set; }
    [JsonRequired] public float CableDrag { get; set; }
    [JsonRequired] public float CruiseSpeed { get; set; }
    [JsonRequired] public float TowSpeed { get; set; }
    [JsonRequired] public float SweepStep { get; set; }
    [JsonRequired] public float HurtCooldown { get; set; }
    [JsonRequired] public int ShipHealth { get; set; }
    [JsonRequired] public int CapsuleHealth { get; set; }
    [JsonRequired] public float DockRadius { get; set; }
    [JsonRequired] public float DockSpeed { get; set; }
    [JsonRequired] public float DockTime { get; set; }
    [JsonRequired] public float ReconnectTime { get; set; }
    [JsonRequired] public float ShadowLength { get; set; }
    [JsonRequired] public float BoostFactor { get; set; }
    [JsonRequired] public float Acceleration { get; set; }
    [JsonRequired] public float HookRange { get; set; }
    [JsonRequired] public float ImpactSpeed { get; set; }
    [JsonRequired] public float ShipDrift { get; set; }
    [JsonRequired] public float ShellRadius { get; set; }
}

public class Outcome
{
    [JsonRequired] public bool Passed { get; set; }
    /// <summary>It did not pass, and someone insisted on the export.</summary>
    [JsonRequired] public bool Forced { get; set; }
    [JsonRequired] public string LeewardVersion { get; set; } = "";
}

public sealed class Validation : Outcome
{
    [JsonRequired] public Verdict Verdict { get; set; }
    [JsonRequired] public IReadOnlyList<string> Failures { get; set; } = [];
    /// <summary>Null if no win was found.</summary>
    [JsonRequired] public float? ParSeconds { get; set; }
    /// <summary>Par, less the fastest flight in still air. Null if it is not known.</summary>
    public float? WindCostSeconds { get; set; }
    [JsonRequired] public float BlindShare { get; set; }
    /// <summary>Null if the model expert never wins, and in exports from before there were medals.</summary>
    public Medals? Medals { get; set; }
    [JsonRequired] public string MissionHash { get; set; } = "";
    [JsonRequired] public IReadOnlyList<string> AssumedRules { get; set; } = [];
}

/// <summary>A win in this many seconds or fewer earns the medal. The times come from model players, not from people.</summary>
public sealed class Medals
{
    [JsonRequired] public float Gold { get; set; }
    [JsonRequired] public float Silver { get; set; }
    [JsonRequired] public float Bronze { get; set; }
    /// <summary>That reminder, for whoever reads the file.</summary>
    [JsonRequired] public string Note { get; set; } = "";
}

/// <summary>The stick runs from -100 to 100.</summary>
public readonly record struct Input(int X, int Y, bool Boost, bool Hook);

[JsonConverter(typeof(ReplayRowConverter))]
public readonly record struct ReplayRow(int Ticks, Input Input);

public sealed class Replay
{
    public int WindStart { get; set; }
    [JsonRequired] public IReadOnlyList<ReplayRow> Inputs { get; set; } = [];

    public IEnumerable<Input> EachTick() => Inputs.SelectMany(row => Enumerable.Repeat(row.Input, row.Ticks));
}

/// <summary>Call Add after each tick, and dispose of it when the run ends.</summary>
public sealed class TraceWriter : IDisposable
{
    readonly Stream file;
    readonly Utf8JsonWriter writer;

    public TraceWriter(string path)
    {
        file = File.Create(path);
        writer = new Utf8JsonWriter(file);
        writer.WriteStartObject();
        writer.WriteString("format", "leeward-trace");
        writer.WriteNumber("version", 1);
        writer.WriteStartArray("ticks");
    }

    /// <summary>The first tick is 1. The capsules are in the mission's order.</summary>
    public void Add(int tick, (float X, float Y) ship, IEnumerable<(float X, float Y)> capsules) =>
        Add(tick, new TracedBody(ship.X, ship.Y), capsules.Select(capsule => new TracedBody(capsule.X, capsule.Y)));

    /// <summary>The same, with health and the hook, which calibration needs for some of the rules.</summary>
    public void Add(int tick, TracedBody ship, IEnumerable<TracedBody> capsules)
    {
        writer.WriteStartObject();
        writer.WriteNumber("tick", tick);
        writer.WritePropertyName("ship");
        WriteBody(ship);
        writer.WriteStartArray("capsules");
        foreach (var capsule in capsules)
            WriteBody(capsule);
        writer.WriteEndArray();
        writer.WriteEndObject();
    }

    /// <summary>"running", "won" or "lost", after the last tick that was added. Null is not logged.</summary>
    public string? Outcome { get; set; }

    void WriteBody(TracedBody body)
    {
        writer.WriteStartObject();
        writer.WriteNumber("x", body.X);
        writer.WriteNumber("y", body.Y);
        if (body.Health is int health)
            writer.WriteNumber("health", health);
        if (body.Hooked is bool hooked)
            writer.WriteBoolean("hooked", hooked);
        if (body.Rescued is bool rescued)
            writer.WriteBoolean("rescued", rescued);
        writer.WriteEndObject();
    }

    public void Dispose()
    {
        if (!file.CanWrite)
            return;
        writer.WriteEndArray();
        if (Outcome is not null)
            writer.WriteString("outcome", Outcome);
        writer.WriteEndObject();
        writer.Dispose();
        file.Dispose();
    }
}

/// <summary>The ship or a capsule in a trace. What is null is not logged.</summary>
public sealed record TracedBody(float X, float Y, int? Health = null, bool? Hooked = null, bool? Rescued = null);

sealed record Header(string? Format = null, int Version = 1, JsonElement? Validation = null);

sealed class ReplayRowConverter : JsonConverter<ReplayRow>
{
    public override ReplayRow Read(ref Utf8JsonReader reader, Type type, JsonSerializerOptions options) =>
        JsonSerializer.Deserialize(ref reader, JsonTypes.Default.Int32Array)
            is [>= 0 and var ticks, >= -100 and <= 100 and var x, >= -100 and <= 100 and var y, var boost, var hook]
            ? new ReplayRow(ticks, new Input(x, y, boost != 0, hook != 0))
            : throw new JsonException("expected a row of five: [ticks, x, y, boost, hook]");

    public override void Write(Utf8JsonWriter writer, ReplayRow row, JsonSerializerOptions options) =>
        JsonSerializer.Serialize<int[]>(
            writer, [row.Ticks, row.Input.X, row.Input.Y, row.Input.Boost ? 1 : 0, row.Input.Hook ? 1 : 0],
            JsonTypes.Default.Int32Array);
}

// The rules read a number as a double and then round it, which can differ from reading it as a float.
sealed class FloatConverter : JsonConverter<float>
{
    public override float Read(ref Utf8JsonReader reader, Type type, JsonSerializerOptions options) =>
        (float)reader.GetDouble();

    public override void Write(Utf8JsonWriter writer, float value, JsonSerializerOptions options) =>
        writer.WriteNumberValue(value);
}

[JsonSourceGenerationOptions(
    PropertyNamingPolicy = JsonKnownNamingPolicy.SnakeCaseLower,
    RespectNullableAnnotations = true,
    AllowDuplicateProperties = false,
    Converters = [typeof(FloatConverter)])]
[JsonSerializable(typeof(Header))]
[JsonSerializable(typeof(Campaign))]
[JsonSerializable(typeof(Replay))]
[JsonSerializable(typeof(int[]))]
sealed partial class JsonTypes : JsonSerializerContext;
