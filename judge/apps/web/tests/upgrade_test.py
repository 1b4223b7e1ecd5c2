"""A class that began with release 0.1.0 goes on."""

import re
import shutil
import sqlite3
import unittest
from contextlib import closing
from pathlib import Path

from harness import WebTest, wait_until

RELEASE = Path(__file__).with_name("release_0_1_0")
DUMP = (RELEASE / "judge.sql").read_text()
AS_STORED = ["100 AC", "100 AC", "0 WA", " stale", "100 AC", "0 CE"]


class Upgrade(WebTest):
    def make_kit(self):
        shutil.copytree(RELEASE, self.folder, dirs_exist_ok=True)
        (self.folder / "data").mkdir(0o700)
        with closing(sqlite3.connect(self.folder / "data/judge.sqlite3")) as database:
            database.executescript(DUMP)
            self.sources = database.execute("SELECT * FROM sources").fetchall()
        self.write("roster.csv", "id\n" + "".join(f"s{number}\n" for number in range(1, 7)))

    def start(self, *options):
        self.serve("--roster", "roster.csv", *options)
        self.await_queue()

    def scores(self, assignment=""):
        return [f"{row['twice']} {row['twice verdict']}" for row in self.grades(assignment)]

    def test_everything_stands_until_the_instructor_adds_private_tests(self):
        self.assign(problems=[1])
        self.start("--assignment", "week.json")
        self.assertEqual(self.scores(), AS_STORED)
        self.assertEqual(self.server.query("SELECT * FROM sources"), self.sources)
        self.assertEqual(self.server.query("SELECT DISTINCT times_judged FROM submissions"), [(1,)])
        self.assertEqual(self.server.query("PRAGMA foreign_key_check"), [])
        for number in range(1, 7):
            self.assertIn('class="result"', self.owner.get(f"/submissions/{number}").text)

        student = self.server.student(re.search(r"code of s3 is ([-\w]+)", DUMP)[1])
        self.assertIn("generated/largest", student.get("/submissions/4").text)
        comparison = r'(?s)id="diff".*>\n77\n'
        self.assertRegex(self.owner.get("/submissions/4").text, comparison)
        self.assertNotRegex(student.get("/submissions/4").text, comparison)

        self.server.kill()
        self.server.start()
        self.assertEqual(self.scores(), AS_STORED)
        self.assertIn("Add private tests and rejudge", self.owner.get("/class").text)
        self.owner.post("/assignments/week/class/private-tests")
        self.await_queue()
        self.assertEqual(self.scores(), ["100 AC", "0 WA", "0 WA", "100 AC", "100 AC", "0 CE"])
        self.assertNotIn("Add private tests", self.owner.get("/class").text)

    def test_a_limit_that_changed_before_the_upgrade_still_makes_scores_stale(self):
        name = "problems/01-twice/problem.json"
        self.write(name, (RELEASE / name).read_text().replace('seconds": 2', 'seconds": 1'))
        self.start()
        self.assertEqual(self.scores(), [" stale"] * 4 + ["100 AC", " stale"])
        self.write(name, (RELEASE / name).read_text())
        wait_until(lambda: self.scores()[0] == "100 AC")

    def test_a_test_that_came_with_the_upgrade_makes_scores_stale(self):
        sample = (RELEASE / "testdata/01-twice/sample/1.in").read_text()
        self.write("testdata/01-twice/handwritten/new.in", f"{int(sample) + 1}\n")
        self.start()
        self.assertEqual(self.scores()[:3], [" stale"] * 3)

    def test_work_that_fits_two_assignments_is_unclear_until_it_is_claimed(self):
        for name in ("a", "b"):
            self.assign(f"term/{name}.json")
        self.start("--assignment", "term")
        self.assertEqual(self.scores("a") + self.scores("b"), [" unclear"] * 12)
        self.owner.post("/assignments/b/class/claim", **{"from": ""})
        self.await_queue()
        self.assertEqual(self.scores("a"), ["0 missing"] * 6)
        self.assertEqual(self.scores("b"), AS_STORED)


if __name__ == "__main__":
    unittest.main()
