"""Who may see and do what, and from where."""

import re
import stat
import unittest

from harness import PROJECT, Client, WebTest, rows_of, run_judge, sum_solution, wait_until

# The statuses for: someone signed out, the student who made submission 1, another, the instructor.
ROUTES = {
    "GET /enter": (401, 303, 303, 303),
    "POST /sign-in": (401, 401, 401, 401),
    "GET /": (401, 200, 200, 200),
    "GET /problems/*": (401, 200, 200, 200),
    "GET /problems/*/editorial": (401, 403, 403, 200),
    "POST /problems/*": (401, 303, 303, 303),
    "POST /problems/*/run": (401, 200, 200, 200),
    "GET /problems/*/run": (401, 200, 200, 200),
    "GET /guides/*": (401, 404, 404, 404),
    "GET /scoreboard": (401, 404, 404, 404),
    "GET /submissions": (401, 200, 200, 200),
    "GET /submissions/*": (401, 200, 404, 200),
    "GET /submissions/*/progress": (401, 200, 404, 200),
    "GET /submissions/*/source": (401, 200, 404, 200),
    "GET /submissions/*/input": (401, 404, 404, 404),
    "POST /submissions/*/examine": (401, 303, 404, 303),
    "POST /submissions/*/rejudge": (401, 403, 403, 303),
    "GET /problems/*/tests": (401, 403, 403, 200),
    "POST /problems/*/tests": (401, 403, 403, 200),
    "POST /problems/*/tests/change": (401, 403, 403, 303),
    "POST /rejudge": (401, 403, 403, 303),
    "GET /class": (401, 403, 403, 200),
    "GET /class/student": (401, 403, 403, 200),
    "GET /class/grades.csv": (401, 403, 403, 200),
    "GET /class/upload.csv": (401, 403, 403, 200),
    "GET /problems/*/harden": (401, 403, 403, 200),
    "POST /problems/*/harden": (401, 403, 403, 409),
    "POST /class/harden": (401, 403, 403, 404),  # The form names no problem.
    "POST /class/private-tests": (401, 403, 403, 303),
    "POST /class/claim": (401, 403, 403, 303),
    "POST /class/move": (401, 403, 403, 303),
    "POST /class/codes": (401, 403, 403, 200),
    "POST /sign-out": (401, 401, 401, 303),  # The route before has replaced every code.
}
FORM = {"source": sum_solution(), "language": "c", "task": "diff", "input": "2\n5 6\n",
        "everyone": "on", "test": "handwritten/smallest", "change": "hide", "from": "s9",
        "to": "s2"}


def ask(client, route, headers=None, **fields):
    method, path = route.split()
    path = path.replace("problems/*", "problems/sum").replace("*", "1")
    if method == "GET":
        return client.get(path + "?id=s1", headers)
    return client.post(path, headers, **FORM, **fields)


class Routes(WebTest):
    def test_the_table_has_every_route(self):
        source = (PROJECT / "judge/apps/web/pages/routes.cpp").read_text()
        routes = re.findall(r'\{"([A-Z]+)", "(/[^"]*)", Access', source)
        self.assertCountEqual([" ".join(route) for route in routes], ROUTES)

    def test_every_route_as_every_kind_of_person(self):
        self.serve_class()
        author, other = self.students
        author.finished(author.submit(sum_solution("// private words")))
        people = {"signed out": Client(self.server), "author": author, "other": other,
                  "instructor": self.owner}
        for route, statuses in ROUTES.items():
            for (who, client), status in zip(people.items(), statuses):
                with self.subTest(route=route, who=who):
                    reply = ask(client, route)
                    self.assertEqual(reply.status, status)
                    self.assertIn("default-src 'none'", reply.headers["Content-Security-Policy"])
                    if who in ("signed out", "other"):
                        self.assertNotRegex(reply.text, 'private words|Student One|>#1<')

    def test_no_route_serves_another_site_or_host(self):
        self.serve_class()
        self.students[0].finished(self.students[0].submit(sum_solution()))
        neighbour = f"http://127.0.0.1:{self.server.port ^ 1}"
        for route in ROUTES:
            with self.subTest(route=route):
                for headers in ({"Host": "judge.example"}, {"Host": "localhost.example"},
                                {"Origin": neighbour}, {"Origin": "null"}):
                    self.assertEqual(ask(self.owner, route, headers).status, 403)
                if route.startswith("POST") and route != "POST /sign-in":
                    for token in ("", self.students[0].csrf):
                        self.assertEqual(ask(self.owner, route, csrf=token).status, 403)
        self.assertEqual(self.server.query("SELECT times_judged FROM submissions"), [(1,)])

    def test_a_draft_comes_only_from_ones_own_submission(self):
        self.serve_class()
        self.students[0].submit(sum_solution("// private words"))
        self.assertIn("private words", self.students[0].get("/problems/sum?from=1").text)
        self.assertEqual(self.students[1].get("/problems/sum?from=1").status, 404)


class Personal(WebTest):
    def test_only_the_link_lets_in(self):
        self.serve()
        stranger = Client(self.server)
        for route in ROUTES:
            self.assertEqual(ask(stranger, route).status, 401, route)
        self.assertEqual(stranger.get("/enter?code=aaaa-aaaa-aaaa-aaaa").status, 401)
        self.assertEqual(self.owner.get("/problems/sum/editorial").status, 200)
        self.assertEqual(self.owner.get("/class").status, 404)

    def test_its_cookie_goes_only_to_a_path_that_strangers_are_not_told(self):
        self.serve()
        reply = Client(self.server).get("/enter?" + self.server.link.split("?")[1])
        self.assertRegex(reply.headers["Set-Cookie"], "Path=/[0-9a-f]{16}/;.*HttpOnly; SameSite")
        self.assertNotIn(self.server.base, Client(self.server).send("GET", "/").text)

    def test_options_that_would_open_it_are_refused(self):
        self.write("roster.csv", "id\ns1\n")
        for options, complaint in {
                "--listen 0.0.0.0": "without --roster",
                "--listen ::": "without --roster",
                "--url https://judge.example": "without --roster",
                "--listen judge": "must be an IP address",
                "--roster roster.csv --url judge.example": "--url must be like",
                "--roster roster.csv --no-sandbox": "never goes without the sandbox"}.items():
            done = run_judge(self.folder, "serve", "--port=0", "--data=data", *options.split())
            self.assertEqual((done.returncode, done.stdout), (2, ""), options)
            self.assertIn(complaint, done.stderr)
        self.assertFalse((self.folder / "data").exists())


class SigningIn(WebTest):
    def test_no_secret_is_on_disk(self):
        self.serve_class()
        data = self.folder / "data"
        self.assertEqual(stat.S_IMODE(data.stat().st_mode), 0o700)
        stored = b"".join(file.read_bytes() for file in data.iterdir())
        self.assertIn(b"s1", stored)
        for secret in [*self.codes, self.server.link.split("=")[1], *self.owner.cookies.values()]:
            self.assertNotIn(secret.encode(), stored)
            self.assertNotIn(secret.replace("-", "").encode(), stored)

    def test_a_code_may_be_typed_loosely_but_is_no_link(self):
        self.serve_class()
        student = self.server.student(" " + self.codes[0].upper().replace("-", " ") + "\n")
        self.assertIn("Student One", student.get("/").text)
        self.assertEqual(Client(self.server).get("/enter?code=" + self.codes[0]).status, 401)

    def test_it_leads_on_only_within_the_site(self):
        self.serve_class()
        for wanted, reached in {"/problems/sum": "/problems/sum", "//judge.example": "/",
                                "/\\judge.example": "/", "/\t/judge.example": "/"}.items():
            reply = Client(self.server).post("/sign-in", code=self.codes[0], next=wanted)
            self.assertEqual(reply.headers["Location"], reached)

    def test_a_link_outlasts_signing_in(self):
        self.serve_class()
        for link in ("/submissions/7", "/assignments/week%203/problems/sum/editorial?lang=zh"):
            student = Client(self.server)
            page = student.get(link)
            page = student.post("/sign-in", code="wrong", next=page.attribute('"next" value'))
            wanted = page.attribute('"next" value')
            reply = student.post("/sign-in", code=self.codes[0], next=wanted)
            self.assertEqual(reply.headers["Location"], link)

    def test_reloading_the_page_of_a_new_code_leaves_that_code_working(self):
        self.serve_class()
        form = {"student": "s1",
                "replaces": self.owner.get("/class/student?id=s1").attribute('"replaces" value')}
        code = re.search('id="code">(.*?)<', self.owner.post("/class/codes", **form).text)[1]
        self.assertEqual(self.students[0].get("/").status, 401)
        self.assertIn("it still works", self.owner.post("/class/codes", **form).text)
        self.assertEqual(self.server.student(code).get("/").status, 200)

    def test_dropping_a_student_voids_their_code_and_sessions_for_good(self):
        self.serve_class(roster="id\ns1\ns2\ns3\n")
        self.write("roster.csv", "id\ns1\ns3\n")
        wait_until(lambda: len(self.grades()) == 2)
        for roster in ("id\ns1\n", "id\ns1\ns2\ns3\n"):  # Also while the judge is stopped.
            self.server.kill()
            self.write("roster.csv", roster)
            self.server.start()
        self.assertEqual([student.get("/").status for student in self.students], [200, 401, 401])
        self.assertEqual([Client(self.server).post("/sign-in", code=code).status
                          for code in self.codes], [303, 401, 401])

    def test_starting_with_another_classes_roster_voids_nothing(self):
        self.serve_class(roster="id\ns1\ns2\ns3\ns4\ns5\n")
        self.server.kill()
        self.write("other.csv", "id\nt1\n")
        done = run_judge(self.folder, "serve", "--port=0", "--data=data", "--roster=other.csv")
        self.assertIn("For another class, give --data", done.stderr)
        self.server.start()
        self.assertEqual(self.students[0].get("/").status, 200)

    def test_work_is_moved_to_a_corrected_id(self):
        self.serve_class()
        self.students[1].finished(self.students[1].submit(sum_solution()))
        self.assertEqual(self.owner.post("/class/move", **{"from": "s2", "to": "s1"}).status, 409)
        self.write("roster.csv", "id\ns1\ns22\n")
        wait_until(lambda: "Move the work" in self.owner.get("/class/student?id=s2").text)
        self.owner.post("/class/move", **{"from": "s2", "to": "s22"})
        self.assertEqual([row["total"] for row in self.grades()], ["0", "100"])
        self.assertNotIn("Not on the roster", self.owner.get("/class").text)

    def test_a_session_ends_with_signing_out_with_its_code_and_with_age(self):
        self.serve_class()
        first, second = self.students
        cookies = dict(first.cookies)
        first.post("/sign-out")
        first.cookies = cookies
        self.assertEqual(first.get("/").status, 401)
        self.assertEqual(self.owner.post("/class/codes").status, 409)
        self.assertEqual(second.get("/").status, 200)
        self.assertEqual(len(rows_of(self.owner.post("/class/codes", everyone="on"))), 2)
        self.assertEqual(second.get("/").status, 401)
        self.assertEqual(second.post("/sign-in", code=self.codes[1]).status, 401)
        self.server.owner().post("/sign-out")
        self.assertEqual(self.owner.get("/").status, 401)
        owner = self.server.owner()
        self.server.query("UPDATE sessions SET started = started - 31 * 86400")
        self.assertEqual(owner.get("/").status, 401)

    def test_the_roster_may_change(self):
        self.serve_class()
        self.students[1].submit(sum_solution())
        self.write("roster.csv", "\ufeffID;Name\r\nS1;Student One\r\ns3;Student Three\r\n")
        wait_until(lambda: self.students[1].get("/").status == 401)
        self.assertEqual(self.students[0].get("/").status, 200)
        self.assertRegex(self.owner.get("/class").text, "Not on the roster.*>s2<")
        self.assertEqual([row["student"] for row in rows_of(self.owner.post("/class/codes"))],
                         ["s3"])

    def test_behind_a_reverse_proxy(self):
        self.serve_class("--url", "https://Judge.example:443/", "--listen", "127.0.0.2")
        self.assertEqual(self.server.announced["student_link"], "https://judge.example/")
        proxied = {"Host": "judge.example", "Origin": "https://judge.example"}
        reply = Client(self.server).post("/sign-in", proxied, code=self.codes[0])
        self.assertIn("; Secure", reply.headers["Set-Cookie"])
        self.assertEqual(self.owner.get("/", {"Host": "other.example"}).status, 403)


class Secrets(WebTest):
    def test_a_hidden_test_is_never_shown(self):
        self.write("testdata/01-sum/hidden/giveaway.in", "2\n424242 171717\n")
        self.serve_class()
        student = self.students[0]
        path = student.submit(sum_solution(
            'if (number % 1000 == 717) fprintf(stderr, "%lld", number), sum += 1;'))
        pages = [student.finished(path).text]
        self.assertIn("hidden test 1", pages[0])
        for task in ("diff", "race"):
            student.post(path + "/examine", task=task)
            pages.append(student.finished(path).text)
        pages += [student.get(page).text for page in ("/", "/problems/sum", path + "/progress")]
        [(key, tests_hash)] = self.server.query(
            "SELECT problem_key, json_extract(json, '$.tests_hash') FROM submissions, reports"
            " WHERE task = 'judge'")
        self.assertNotRegex("".join(pages), r"\b(424242|171717|595959)\b|giveaway|running total|"
                            + f"{key[:12]}|{tests_hash[:12]}")

    def test_a_search_that_would_end_on_a_hidden_input_shows_another(self):
        self.write("testdata/01-sum/hidden/1.in", "2\n0 0\n")
        self.serve_class()
        student = self.students[0]
        path = student.submit(sum_solution("if (n == 2) ++sum;"))
        student.finished(path)
        student.post(path + "/examine", task="diff")
        inputs = re.findall(r">\n2\n(\d+ \d+)\n</pre>", student.finished(path).text)
        self.assertEqual(len(inputs), 2)  # The explanation's, and the comparison's.
        self.assertNotIn("0 0", inputs)

    def test_a_search_that_misses_a_hidden_failure_is_not_shown_as_a_pass(self):
        self.write("testdata/01-sum/hidden/1.in", "1\n424242\n")
        self.serve_class("--private-tests", "0")
        student = self.students[0]
        for statement, is_right in (("if (sum == 424242) ++sum;", False), ("", True)):
            path = student.submit(sum_solution(statement))
            student.finished(path)
            student.post(path + "/examine", task="diff")
            page = student.finished(path).text
            self.assertIn("No difference on", page)
            self.assertEqual(">agree<" in page, is_right)

    def test_what_the_instructor_finds_is_the_instructors(self):
        self.serve_class("--private-tests", "0")
        student = self.students[0]
        path = student.submit(sum_solution("if (n == 2) ++sum;"))
        before = student.finished(path).text
        self.owner.post(path + "/examine", task="diff")
        self.assertIn(">\n2\n", self.owner.finished(path).text)
        self.assertEqual(student.get(path).text, before)

    def test_an_input_that_was_shown_goes_when_it_becomes_a_hidden_test(self):
        self.serve_class("--private-tests", "0")
        student = self.students[0]
        path = student.submit(sum_solution("if (n == 2) ++sum;"))
        student.finished(path)
        student.post(path + "/examine", task="diff")
        found = re.search(r">\n(2\n\d+ \d+\n)</pre>", student.finished(path).text)[1]
        self.owner.post("/problems/sum/tests", input=found, hidden="on")
        self.assertNotIn(found, student.get(path).text)
        self.assertIn(found, self.owner.get(path).text)

    def test_a_failed_test_is_shown_only_while_it_is_known_to_be_visible(self):
        def is_shown():
            return "424242" in student.get(path).text + student.get(path + "/progress").text

        self.write("testdata/01-sum/handwritten/odd.in", "1\n424242\n")
        self.serve_class()
        student = self.students[0]
        path = student.submit(sum_solution("if (sum == 424241 + 1 && n == 1) ++sum;"))
        student.finished(path)
        self.assertTrue(is_shown())
        self.owner.post("/problems/sum/tests/change", test="handwritten/odd", change="hide")
        self.assertFalse(is_shown())
        self.assertEqual(self.grades()[0]["total"], "60")
        self.owner.post("/problems/sum/tests/change", test="hidden/odd", change="show")
        self.assertTrue(is_shown())
        self.write("testdata/01-sum/hidden/typo.in", "x\n")
        self.assertFalse(is_shown())

    def test_a_judge_error_is_told_only_to_the_instructor_and_is_no_zero(self):
        reference = (self.folder / "solutions/01-sum/reference.cpp").read_text()
        self.write("solutions/01-sum/reference.cpp", "the_secret_method")
        self.serve_class()
        student = self.students[0]
        path = student.submit(sum_solution())
        page = student.finished(path).text
        self.assertIn("judge error", page)
        self.assertNotIn("the_secret_method", page + student.get("/problems/sum").text)
        self.assertIn("the_secret_method", self.owner.get(path).text)
        self.assertIn("cannot be judged", self.owner.get("/class").text)
        self.assertEqual([(row["total"], row["sum verdict"]) for row in self.grades()],
                         [("", "JE"), ("0", "missing")])

        self.write("solutions/01-sum/reference.cpp", reference)
        self.owner.post("/rejudge")
        student.finished(path)
        self.assertEqual(self.grades()[0]["total"], "100")

    def test_a_submission_cannot_read_the_database_or_the_roster(self):
        self.serve_class()
        opens = "".join(f'if (fopen("{self.folder / name}", "r")) return 9;'
                        for name in ("data/judge.sqlite3", "roster.csv"))
        self.students[0].finished(self.students[0].submit(sum_solution(opens)))
        self.assertEqual(self.grades()[0]["sum verdict"], "AC")

    def test_editorials_open_when_the_assignment_says(self):
        self.assign(deadline="2999-01-01 12:00Z", editorials="deadline")
        self.serve_class()
        self.assertEqual(self.students[0].get("/problems/sum/editorial").status, 403)
        self.assertNotIn("/editorial", self.students[0].get("/problems/sum").text)
        self.assign(deadline="2001-01-01 12:00Z", editorials="deadline")
        wait_until(lambda: self.students[0].get("/problems/sum/editorial").status == 200)


if __name__ == "__main__":
    unittest.main()
