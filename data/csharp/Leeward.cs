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
    // A mission may nest 64 deep, and stands two deeper in a campaign.
    internal const int MaxDepth = 66;

    public static Mission LoadMission(string path) => ParseMission(File.ReadAllText(path), path);
    public static Campaign LoadCampaign(string path) => ParseCampaign(File.ReadAllText(path), path);
    public static Replay LoadReplay(string path) => ParseReplay(File.ReadAllText(path), path);

    public static Mission ParseMission(string json, string name = "mission") =>
        Parse(json, name, root => ReadExport(root, "leeward-mission", JsonTypes.Default.Mission));

    public static Campaign ParseCampaign(string json, string name = "campaign") =>
        Parse(json, name, root => ReadExport(root, "leeward-campaign", JsonTypes.Default.Campaign));

    /// <summary>Takes every replay that Leeward plays, however it is spelt.</summary>
    public static Replay ParseReplay(string json, string name = "replay") => Parse(json, name, ReadReplay);

    static T Parse<T>(string json, string name, Func<JsonElement, T> read)
    {
        try
        {
            var options = new JsonDocumentOptions { MaxDepth = MaxDepth, AllowDuplicateProperties = false };
            using var document = JsonDocument.Parse(json.TrimStart('\uFEFF'), options);
            return read(document.RootElement);
        }
        catch (JsonException cause)
        {
            throw new InvalidDataException($"{name}: {cause.Message}", cause);
        }
    }

    static void ExpectFormat(JsonElement root, string format, string telltale)
    {
        bool fits = Loose.Find(root, "format") is JsonElement stated
            ? stated.ValueKind == JsonValueKind.String && Loose.Matches(stated.GetString()!, format)
            : Loose.Find(root, telltale) is not null;
        if (!fits)
            throw new JsonException($"expected a file with \"format\": \"{format}\"");
        if (Loose.Find(root, "version") is JsonElement version && Loose.Whole(version, 0, int.MaxValue) != Version)
            throw new JsonException($"the file is of version {version}; this loader reads version {Version}");
    }

    static T ReadExport<T>(JsonElement root, string format, JsonTypeInfo<T> type)
    {
        ExpectFormat(root, format, "format");
        if (Loose.Find(root, "validation") is null)
            throw new JsonException("this is not an export; run `leeward export` on it first");
        return root.Deserialize(type)!;
    }

    static Replay ReadReplay(JsonElement root)
    {
        ExpectFormat(root, "leeward-replay", "inputs");
        if (Loose.Find(root, "inputs") is not { ValueKind: JsonValueKind.Array } inputs)
            throw new JsonException("expected a list of \"inputs\"");
        return new Replay
        {
            WindStart = Loose.Find(root, "wind_start") is JsonElement start ? Loose.Whole(start, 0, int.MaxValue) : 0,
            Inputs = [.. inputs.EnumerateArray().Select(ReplayRowConverter.Read)],
        };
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
    // These two stay in Extra, where a game finds them if they are not text. The names keep the reader off them.
    /// <summary>The same whatever the mission's name or file. Null if it has none.</summary>
    [JsonIgnore, JsonPropertyName("(id)")] public string? Id => TextOf("id");
    /// <summary>Null if it has none.</summary>
    [JsonIgnore, JsonPropertyName("(briefing)")] public string? Briefing => TextOf("briefing");

    string? TextOf(string key) =>
        Extra.TryGetValue(key, out JsonElement value) && value.ValueKind is JsonValueKind.String or JsonValueKind.Number
            ? value.ToString() : null;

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
    readonly bool leaveOpen;
    bool finished;

    public TraceWriter(string path) : this(File.Create(path), leaveOpen: false) { }

    /// <summary>For a game with no files, as in a browser: give it a MemoryStream. The trace is whole once this is disposed of.</summary>
    public TraceWriter(Stream stream, bool leaveOpen = true)
    {
        file = stream;
        this.leaveOpen = leaveOpen;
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
        if (finished)
            return;
        finished = true;
        writer.WriteEndArray();
        if (Outcome is not null)
            writer.WriteString("outcome", Outcome);
        writer.WriteEndObject();
        writer.Dispose();
        if (!leaveOpen)
            file.Dispose();
    }
}

/// <summary>The ship or a capsule in a trace. What is null is not logged.</summary>
public sealed record TracedBody(float X, float Y, int? Health = null, bool? Hooked = null, bool? Rescued = null);

// Reads as Leeward does: keys in any case, with or without underscores; null for what is left out; 60.0 for 60.
static class Loose
{
    public static bool Matches(string written, string key) =>
        !written.StartsWith('_') && written.Replace("_", "").Equals(key.Replace("_", ""), StringComparison.OrdinalIgnoreCase);

    public static JsonElement? Find(JsonElement owner, string key)
    {
        if (owner.ValueKind != JsonValueKind.Object)
            return null;
        JsonElement[] found = [.. owner.EnumerateObject().Where(member => Matches(member.Name, key)).Select(member => member.Value)];
        if (found.Length > 1)
            throw new JsonException($"\"{key}\" is given twice");
        return found is [{ ValueKind: not JsonValueKind.Null } value] ? value : null;
    }

    public static int Whole(JsonElement value, int least, int most) =>
        value.ValueKind == JsonValueKind.Number && value.TryGetDouble(out double number)
            && double.IsInteger(number) && number >= least && number <= most
            ? (int)number
            : throw new JsonException($"expected a whole number from {least} to {most}, but found {value.GetRawText()}");

    public static bool Flag(JsonElement value) =>
        value.ValueKind is JsonValueKind.True or JsonValueKind.False ? value.GetBoolean() : Whole(value, 0, 1) == 1;
}

sealed class ReplayRowConverter : JsonConverter<ReplayRow>
{
    public static ReplayRow Read(JsonElement row) =>
        row.ValueKind == JsonValueKind.Array && row.GetArrayLength() == 5
            ? new ReplayRow(
                Loose.Whole(row[0], 0, int.MaxValue),
                new Input(Loose.Whole(row[1], -100, 100), Loose.Whole(row[2], -100, 100), Loose.Flag(row[3]), Loose.Flag(row[4])))
            : throw new JsonException("expected a row of five: [ticks, x, y, boost, hook]");

    public override ReplayRow Read(ref Utf8JsonReader reader, Type type, JsonSerializerOptions options) =>
        Read(JsonElement.ParseValue(ref reader));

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
    MaxDepth = Files.MaxDepth,
    Converters = [typeof(FloatConverter)])]
[JsonSerializable(typeof(Campaign))]
[JsonSerializable(typeof(int[]))]
sealed partial class JsonTypes : JsonSerializerContext;
