"""leeward verify."""

import unittest

from program import SEALED, SMALL, ProgramTest


def arch(width):
    walls = [{"x": 10, "y": y, "width": 4, "height": 6 - width / 2} for y in (0, 6 + width / 2)]
    return SMALL | {"name": "Arch", "arena": {"width": 24, "height": 12}, "capsules": [{"x": 20, "y": 6}], "bridges": walls,
                    "wind": {}, "expect": {"lucky_start": True, "blind_share": 1}}


class Verify(ProgramTest):
    def test_a_report_or_its_certificate_alone(self):
        self.leeward("validate", self.write("m.json", arch(1.4)), "-o", "report.json")
        said = self.load("report.json")["missions"][0]
        self.assertEqual([gate["toward"] for gate in said["gates"]], [["north", "south"]])
        for name in "report.json", self.write("certificate.json", said["certificate"]):
            self.assertEqual(self.json("verify", "m.json", name)["gated"], {"north": [1], "south": [1]})
        self.assertIn("the certificate holds", self.leeward("verify", "m.json", "report.json").stdout)

        refused = self.json("verify", self.write("wider.json", arch(2.6)), "report.json", status=1)
        self.assertEqual((refused["holds"], refused["gated"]), (False, {}))
        self.assertIn("does not shut gate 1", refused["fault"])

    def test_a_seal_among_other_missions(self):
        self.leeward("validate", "crosswind.json", self.write("m.json", SEALED), "-o", "report.json", status=1)
        self.assertTrue(self.json("verify", "m.json", "report.json")["unwinnable"])
        self.assertFalse(self.json("verify", "crosswind.json", "report.json")["unwinnable"])
        self.leeward("verify", self.write("open.json", SMALL), "report.json", status=1)
        optional = SEALED | {"capsules": [{"x": 12, "y": 4, "required": False}, {"x": 5.5, "y": 6}]}
        self.assertIn("Capsule 1 is optional", self.leeward("verify", self.write("o.json", optional), "report.json", status=1).stdout)

    def test_files_that_hold_no_certificate(self):
        self.leeward("validate", self.write("m.json", SMALL), "-o", "report.json")
        self.assert_refused("there is no certificate here", "verify", "m.json", "report.json")
        self.assert_refused("leeward-certificate", "verify", "m.json", "m.json")
        old = {"format": "leeward-certificate", "version": 1, "strips": [], "fences": []}
        self.assert_refused("validate the mission again", "verify", "m.json", self.write("old.json", old))
        short = {"format": "leeward-certificate", "gates": [{"at": [1]}], "fences": []}
        self.assert_refused("gates[0].at: this list is too short", "verify", "m.json", self.write("short.json", short))


if __name__ == "__main__":
    unittest.main()
