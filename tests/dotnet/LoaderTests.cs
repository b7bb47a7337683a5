// Runs the C# loader on what the real `leeward` exports. Arguments: that program, the fixtures, a scratch folder.
using System;
using System.Diagnostics;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Runtime.CompilerServices;
using System.Text.Json;
using Leeward;

string leeward = args[0], fixtures = args[1], scratch = args[2];
CultureInfo.CurrentCulture = new CultureInfo("") { NumberFormat = { NumberDecimalSeparator = "," } };

Action[] tests = [Values, EveryKeyHasAProperty, StillAirAndOwnKeys, ForcedExport, Campaigns, Refusals, ReplayAndTrace,
                  ReplaysAsLeewardPlaysThem, DeepMissionInACampaign, TraceToAStream];
foreach (Action test in tests)
    test();
Console.WriteLine($"{tests.Length} tests of the C# loader passed");

void Values()
{
    Mission siege = Files.LoadMission(Export(Fixture("missions/siege.json"), "--force"));
    Check(siege is { Name: "Siege", Id: null, Arena: { Width: 46, Height: 24 }, Ship: { X: 5, Y: 12, Id: null } });
    Check(siege.Capsules is [{ X: 42, Required: true }]);
    Check(siege.Buildings is [{ Height: 7.15f }, { Y: 16.85f }, _, _, _]);
    Check(siege.Wind is { Toward: Compass.South, Reverses: true, Calm: 4, Lull: 2, Zones: [{ Width: 12 }] });
    Check(siege.Turrets is [{ Range: 11, Period: 2.5f, ShellSpeed: 6 }]);
    Check(siege.Blockades is [{ Period: 8, Fire: 1, Offset: 0 }]);
    Check(siege.Rules is { ShipRadius: 0.42f, CableRadius: 0.025f, ShipHealth: 5 });
    Check(siege.Validation.MissionHash.StartsWith("sha256:") && siege.Validation.AssumedRules.Contains("ship_drift"));
}

void EveryKeyHasAProperty()
{
    Mission siege = Files.LoadMission(Export(Fixture("missions/siege.json"), "--force"));
    Part[] parts = [siege.Arena, siege.Ship, siege.Port, siege.Wind!, siege.Rules, .. siege.Capsules,
                    .. siege.Buildings, .. siege.Bridges, .. siege.Turrets, .. siege.Blockades];
    Check(parts.All(part => part.Extra.Count == 0));
    Check(siege.Extra.Keys.Order().SequenceEqual(["expect", "format", "version"]));
}

void StillAirAndOwnKeys()
{
    Mission mission = Files.LoadMission(Export(Write("任務.json", """
        {"name": "救難", "id": "m-1", "briefing": "Wait.\nGo.",
         "arena": {"width": 20, "height": 10}, "ship": {"x": 2, "y": 5}, "port": {"x": 2, "y": 5},
         "capsules": [{"id": "c1", "x": 9, "y": 5, "x-crew": 3}], "x-built": 638412345678901234}
        """)));
    Check(mission is { Name: "救難", Id: "m-1", Briefing: "Wait.\nGo.", Wind: null, Buildings: [], Capsules: [{ Id: "c1" }] });
    Check(mission.Validation is { Verdict: Verdict.Winnable, Passed: true, Forced: false, ParSeconds: > 0 });
    Check(mission.Validation.Medals is { Gold: > 0 } medals && medals.Gold < medals.Silver && medals.Silver < medals.Bronze);
    Check(mission.Capsules[0].Extra["x-crew"].GetInt32() == 3);
    Check(mission.Extra["x-built"].GetInt64() == 638412345678901234);
}

void ForcedExport()
{
    Mission pinched = Files.LoadMission(Export(Fixture("missions/pinched.json"), "--force"));
    Check(pinched.Validation is { Verdict: Verdict.Unwinnable, Passed: false, Forced: true, ParSeconds: null, Medals: null });
}

void Campaigns()
{
    File.Copy(Fixture("missions/still-air.json"), Path.Combine(scratch, "first.json"));
    File.Copy(Fixture("missions/crosswind.json"), Path.Combine(scratch, "second.json"));
    string source = Write("campaign.json", """{"name": "City", "missions": ["first.json", "second.json"]}""");
    Campaign campaign = Files.LoadCampaign(Export(source));
    Check(campaign is { Name: "City", Validation.Passed: true });
    Check(campaign.Missions is [{ Wind: null }, { Validation.Verdict: Verdict.Proved }]);
}

void Refusals()
{
    string export = File.ReadAllText(Export(Fixture("missions/still-air.json")));
    Check(Files.ParseMission("\uFEFF" + export).Capsules.Count > 0);
    CheckRefused(File.ReadAllText(Fixture("missions/siege.json")), "not an export");
    CheckRefused(File.ReadAllText(Fixture("flights/siege.json")), "leeward-mission");
    CheckRefused(export.Replace("\"version\": 1", "\"version\": 2"), "version 2");
    CheckRefused(export.Replace("\"buildings\"", "\"bulidings\""), "buildings");
    CheckRefused(export[..^20], "LineNumber");
}

void ReplayAndTrace()
{
    Replay flight = Files.LoadReplay(Fixture("flights/siege.json"));
    using var result = JsonDocument.Parse(
        Run(0, "replay", Fixture("missions/siege.json"), Fixture("flights/siege.json"), "--format", "json"));
    Check(flight.EachTick().Count() == result.RootElement.GetProperty("ticks").GetInt32());
    Check(flight.Inputs[0] == new ReplayRow(83, new Input(100, 0, false, false)));

    string idle = Write("idle.json", """{"inputs": [[3, 0, 0, 0, 0]]}"""), trace = Path.Combine(scratch, "trace.json");
    foreach (float drift in new[] { 0, 0.5f })
    {
        using (var writer = new TraceWriter(trace))
            for (int tick = 1; tick <= 3; tick++)
                writer.Add(tick, (5, 12), [(42 + (tick - 1) * drift, 12)]);
        string said = Run(drift == 0 ? 0 : 1, "replay", Fixture("missions/siege.json"), idle, "--against", trace);
        Check(said.Contains(drift == 0 ? "matches" : "tick 2: Capsule 1"));
    }
    foreach (bool hooked in new[] { false, true })
    {
        using (var writer = new TraceWriter(trace) { Outcome = "running" })
            writer.Add(3, new TracedBody(5, 12, 5), [new TracedBody(42, 12, 3, hooked, false)]);
        string said = Run(hooked ? 1 : 0, "replay", Fixture("missions/siege.json"), idle, "--against", trace);
        Check(said.Contains(hooked ? "on the hook in the trace" : "matches"));
    }
}

void ReplaysAsLeewardPlaysThem()
{
    (string Text, bool Plays)[] cases =
    [
        ("""{"format": "leeward-replay", "version": 1.0, "wind_start": 1.5e1, "inputs": [[60.0, 1e2, -0.0, true, false]]}""", true),
        ("""{"Format": null, "WindStart": 15, "INPUTS": [[60, 100, 0, 1.0, 0]], "player": "QA"}""", true),
        ("""{"inputs": [[60.5, 0, 0, 0, 0]]}""", false),
        ("""{"inputs": [[60, true, 0, 0, 0]]}""", false),
        ("""{"inputs": [[60, 0, 0, 2, 0]]}""", false),
        ("""{"inputs": [], "Inputs": []}""", false),
        ("[]", false),
    ];
    foreach (var (text, plays) in cases)
    {
        Run(plays ? 0 : 2, "replay", Fixture("missions/siege.json"), Write("spelt.json", text));
        Replay? replay = null;
        try
        {
            replay = Files.ParseReplay(text);
        }
        catch (InvalidDataException) { }
        Check(plays ? replay is { WindStart: 15, Inputs: [{ Ticks: 60, Input: (100, 0, true, false) }] } : replay is null, text);
    }
}

void DeepMissionInACampaign()
{
    string deepest = new string('[', 63) + new string(']', 63);
    Write("deep.json", File.ReadAllText(Fixture("missions/still-air.json")).TrimEnd()[..^1] + $", \"x-deep\": {deepest}}}");
    string export = Export(Write("deep-campaign.json", """{"missions": ["deep.json"]}"""));
    Check(Files.LoadCampaign(export).Missions[0].Extra["x-deep"].GetRawText() == deepest);
    Run(0, "check", export);
}

void TraceToAStream()
{
    var memory = new MemoryStream();
    using (var writer = new TraceWriter(memory))
    {
        writer.Add(1, (5, 12), [(42f, 12f)]);
        writer.Dispose();
    }
    memory.Position = 0;
    string trace = Write("streamed.json", new StreamReader(memory).ReadToEnd());
    Run(0, "replay", Fixture("missions/siege.json"), Write("one.json", """{"inputs": [[1, 0, 0, 0, 0]]}"""), "--against", trace);
}

string Fixture(string name) => Path.Combine(fixtures, name);

string Write(string name, string text)
{
    string path = Path.Combine(scratch, name);
    File.WriteAllText(path, text);
    return path;
}

string Export(string source, params string[] options)
{
    string target = Path.Combine(scratch, Path.GetRandomFileName() + ".json");
    Run(0, ["export", source, "-o", target, .. options]);
    return target;
}

string Run(int status, params string[] arguments)
{
    using var process = Process.Start(new ProcessStartInfo(leeward, arguments) { RedirectStandardOutput = true })!;
    string output = process.StandardOutput.ReadToEnd();
    process.WaitForExit();
    Check(process.ExitCode == status, $"leeward {string.Join(' ', arguments)} exits with {status}");
    return output;
}

static void CheckRefused(string json, string words)
{
    string message = "no error";
    try
    {
        Files.ParseMission(json);
    }
    catch (InvalidDataException refusal)
    {
        message = refusal.Message;
    }
    Check(message.Contains(words), $"<{message}> holds <{words}>");
}

static void Check(bool holds, [CallerArgumentExpression(nameof(holds))] string claim = "")
{
    if (!holds)
        throw new Exception($"Not true: {claim}");
}
