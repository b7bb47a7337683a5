"""The project: its page, and a mission that follows its file."""

import json
import unittest

from features import FeatureTest


class Project(FeatureTest):
    def write_project(self, text):
        (self.folder / "leeward-project.json").write_text(text if isinstance(text, str) else json.dumps(text))

    def read_project(self):
        return json.loads((self.folder / "leeward-project.json").read_text())

    def set_text(self, name, text):
        self.find(name, "text").queryEditableText().setTextContents(text)

    def test_the_mission_follows_the_file(self):
        self.start(self.write_mission(buildings=[{"x": 20, "y": 0, "width": 2, "height": 22}]))
        self.wait_for_verdict("Winnable")
        self.action("select-all")
        self.action("duplicate")
        self.action("undo")
        self.write_project({"name": "Ash", "rules": {"capsule_radius": 1.1}})
        self.wait_for_verdict("Unwinnable")
        self.find("Project: Ash", "push button")
        self.assertNotIn("rules", self.saved())
        self.write_project('{"rules": {,}}')
        self.wait_for_text("project cannot be used")
        (self.folder / "leeward-project.json").unlink()
        self.wait_for_verdict("Winnable")

    def test_a_mission_saved_elsewhere_keeps_the_projects_values(self):
        (self.folder / "city").mkdir()
        (self.folder / "city/leeward-project.json").write_text('{"rules": {"tow_speed": 2}}')
        self.start(self.write_mission("city/m.json"))
        self.find("Project: city", "push button")
        self.action("save-as")
        self.file = self.folder / "outside.json"
        self.choose_file(self.file, "Save Mission")
        self.wait_for_text("keeps its values")
        self.assertEqual(json.loads(self.file.read_text())["rules"], {"tow_speed": 2})
        self.assertEqual(self.saved()["rules"], {"tow_speed": 2})

    def save_first(self):
        self.write_project({"wind": {"speed": 5}})
        return json.loads(self.write_with("save", "Save Mission", "new.json").read_text())

    def start_from_template(self):
        self.start()
        self.action("new")
        self.wait_for_dialog("New Mission")
        self.press("Crosswind Channel")
        self.wait_for_main_window()

    def test_a_template_takes_the_projects_wind(self):
        self.start_from_template()
        self.assertNotIn("speed", self.save_first()["wind"])

    def test_a_typed_speed_stays_even_if_it_is_the_usual_one(self):
        self.start_from_template()
        self.enter("Wind: Speed", "3")
        self.enter("Wind: Speed", "4")
        self.assertEqual(self.save_first()["wind"]["speed"], 4)

    def test_an_imported_speed_stays_even_if_it_is_the_usual_one(self):
        path = self.folder / "map.tmx"
        path.write_text('<map orientation="orthogonal" width="20" height="10" tilewidth="16" tileheight="16">'
                        '<properties><property name="wind.speed" type="float" value="4"/></properties>'
                        '<objectgroup><object id="1" type="ship" x="40" y="80"/></objectgroup></map>')
        self.start(self.write_mission())
        self.action("open")
        self.choose_file(path, "Open")
        self.find("Taken")
        self.press("Import")
        self.wait_for_main_window()
        self.assertEqual(self.save_first()["wind"]["speed"], 4)

    def test_the_page_makes_a_project(self):
        self.start(self.write_mission())
        self.action("project")
        self.wait_for_dialog("Project")
        self.set_text("Name of the project", "Ash")
        self.press("Add a Key")
        self.set_text("Name of the key", "music")
        self.press("Save Project")
        self.find("Project: Ash", "push button")
        self.assertEqual(self.read_project(),
                         {"format": "leeward-project", "version": 1, "name": "Ash", "keys": {"x-music": {"type": "text"}}})

    def test_the_page_keeps_the_rest_and_spares_other_peoples_edits(self):
        project = {"format": "leeward-project", "version": 1, "rules": {"tow_speed": 3}, "measured": {"rules.tow_speed": 3},
                   "keys": {"x-a": {"type": "choice", "choices": ["b, c"], "on": ["ship", "port"]}}, "owner": "QA"}
        self.write_project(project)
        self.start(self.write_mission())
        self.action("project")
        self.wait_for_dialog("Project")
        self.set_text("Folder of the prefabs", "parts")
        self.press("Save Project")
        self.wait_for(lambda: self.read_project() == project | {"prefabs": "parts"})

        self.wait_for_main_window()
        self.action("project")
        self.wait_for_dialog("Project")
        self.write_project(project | {"name": "Theirs"})
        self.press("Save Project")
        self.wait_for_text("Someone else has changed the project")
        self.assertEqual(self.read_project()["name"], "Theirs")


if __name__ == "__main__":
    unittest.main()
