"""The check of translations, on small trees with a known fault."""
import tempfile
import unittest
from pathlib import Path

import check

HEADER = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n\n'


class CheckTest(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.root = Path(folder.name)
        (self.root / "judge").mkdir()
        self.write("a.cpp", 'auto a = tr("lamp " "{lamp}", 1);')
        self.write("a.zh.po", HEADER + 'msgid "lamp {lamp}"\nmsgstr "灯 {lamp}"\n')

    def write(self, name: str, text: str) -> None:
        (self.root / "judge" / name).write_text(text)

    def faults(self) -> str:
        return "\n".join(check.faults(self.root))

    def test_a_whole_catalogue_passes(self) -> None:
        self.assertEqual(self.faults(), "")

    def test_a_message_is_found_in_every_kind_of_source(self) -> None:
        self.write("b.hpp", 'auto b = trn("{count} row", "{count} rows", 2);')
        self.write("c.js", 'const c = tr("Solve");')
        self.write("d.html", "<p>{{#tr}}Line {{line}}{{/tr}}</p>")
        self.write("e.json", '[{"say": {"tr": "No \\"main\\""}}]')
        for text in ('_plural "{count} rows"', '"Solve"', '"Line {{line}}"', r'"No \"main\""'):
            self.assertIn(text, self.faults())

    def test_an_empty_or_fuzzy_translation_is_none(self) -> None:
        for mark, chinese in (("", ""), ("#, fuzzy\n", "灯 {lamp}")):
            self.write("a.zh.po", HEADER + mark + f'msgid "lamp {{lamp}}"\nmsgstr "{chinese}"\n')
            self.assertIn("judge/a.cpp:1 needs a translation", self.faults())

    def test_placeholders_must_match(self) -> None:
        for chinese in ("灯", "灯 {light}", "灯 {lamp} {row}", "<b>灯 {lamp}"):
            self.write("a.zh.po", HEADER + f'msgid "lamp {{lamp}}"\nmsgstr "{chinese}"\n')
            self.assertIn("placeholders", self.faults())

    def test_two_files_must_agree(self) -> None:
        self.write("b.zh.po", HEADER + 'msgid "lamp {lamp}"\nmsgstr "灯泡 {lamp}"\n')
        self.assertIn("differently", self.faults())

    def test_pruning_removes_only_what_is_unused(self) -> None:
        path = self.root / "judge/a.zh.po"
        self.write("a.zh.po", path.read_text() + '\nmsgid "old"\nmsgstr "旧"\n')
        check.prune(self.root)
        self.assertNotIn("old", path.read_text())
        self.assertEqual(self.faults(), "")


if __name__ == "__main__":
    unittest.main()
