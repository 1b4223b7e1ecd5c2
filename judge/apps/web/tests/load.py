"""A class with open pages submits at once. Run `./run_judge.sh bench-web` on a quiet machine.

It measures how long a page takes, idle and while the queue drains, and the drain against `grade`.
Then the class sits a timed lab, in the middle of which the judge is killed.
"""

import argparse
import http.client
import json
import multiprocessing
import os
import shutil
import statistics
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path

from harness import PROJECT, Reply, Server, copy_problems, rows_of, run_judge, wait_until

PROBLEM = "05-row-to-row"
PAGES = ("/", "/problems/row-to-row", "/submissions")
WRONG = '#include <iostream>\nint main() { std::cout << "-1\\n"; }  // %d\n'
UNREACHABLE = (OSError, http.client.HTTPException)


def time_pages(client, pages, should_stop, results):
    """In a process of its own, so that the class's threads cannot delay the clock."""
    times = []
    while not should_stop.is_set():
        start = time.perf_counter()
        with suppress(*UNREACHABLE):
            assert client.get(pages[len(times) % len(pages)]).status == 200
            times.append(1000 * (time.perf_counter() - start))
        time.sleep(0.02)
    results.put(times)


def page_times_during(client, work, pages=PAGES):
    should_stop, results = multiprocessing.Event(), multiprocessing.Queue()
    timer = multiprocessing.Process(target=time_pages, args=(client, pages, should_stop, results))
    timer.start()
    try:
        start = time.perf_counter()
        work()
        seconds = time.perf_counter() - start
    finally:
        should_stop.set()
    times = results.get(timeout=60)
    timer.join()
    return times, seconds


def submit_and_watch(student, source, everyone_ready):
    """Does what the page's script does, until the verdict is there."""
    everyone_ready.wait()
    page = student.get(student.submit(source, "row-to-row", "cpp"))
    cookie = {"Cookie": "=".join(*student.cookies.items())}
    with closing(student.connect()) as connection:
        while 'class="result"' not in page.text:
            time.sleep(0.12)
            connection.request("GET", page.attribute("data-watch"), headers=cookie)
            page = Reply(connection.getresponse())
    assert "accepted" in page.text, page.text


def sources_for(count, label):
    """All differ, so each is compiled."""
    text = (PROJECT / "solutions" / PROBLEM / "array.cpp").read_text()
    return [f"{text}// {label} {number}\n" for number in range(count)]


def time_grade(folder, sources):
    shutil.rmtree(folder / "class", ignore_errors=True)
    (folder / "class").mkdir()
    for number, source in enumerate(sources):
        (folder / f"class/s{number}.cpp").write_text(source)
    start = time.perf_counter()
    done = run_judge(folder, "grade", "class", "--problem", "5", "--out", f"out{len(sources)}")
    assert done.returncode == 0, done.stderr
    return time.perf_counter() - start


def time_server(server, count):
    codes = rows_of(server.owner().post("/class/codes"))
    onlooker, *students = [server.student(row["code"]) for row in codes]
    onlooker.finished(onlooker.submit(sources_for(1, "onlooker")[0], "row-to-row", "cpp"))
    idle, _ = page_times_during(onlooker, lambda: time.sleep(20))

    def drain():
        with ThreadPoolExecutor(count) as pool:
            barriers = [threading.Barrier(count)] * count
            list(pool.map(submit_and_watch, students, sources_for(count, "served"), barriers))

    busy, seconds = page_times_during(onlooker, drain)
    assert server.query("SELECT DISTINCT times_judged FROM submissions") == [(1,)]
    return idle, busy, seconds


def patiently(request, *arguments):
    """Tries again while the judge is down, as a student would."""
    def reply():
        with suppress(*UNREACHABLE):
            return request(*arguments)
        time.sleep(1)
    return wait_until(reply)


class Lab:
    """Each student sends a wrong solution and then a right one, with the scoreboard open."""

    def __init__(self, server, count):
        self.server = server
        codes = rows_of(server.owner().post("/class/codes"))
        self.onlooker, *self.students = [server.student(row["code"]) for row in codes]
        wrong = [WRONG % number for number in range(count)]
        self.attempts = list(zip(wrong, sources_for(count, "right")))
        self.acknowledged = {}
        self.seconds_down = 0.0

    def open(self):
        opens, deadline = (time.strftime("%F %TZ", time.gmtime(time.time() + seconds))
                           for seconds in (3, 3600))
        (self.server.folder / "lab.json").write_text(json.dumps(
            {"format": 1, "opens": opens, "deadline": deadline, "scoreboard": True}))
        wait_until(lambda: self.onlooker.get("/scoreboard").status == 200)

    def sit(self, student, sources):
        patiently(student.get, "/problems/row-to-row")
        for source in sources:
            run = "/problems/row-to-row/run"
            patiently(lambda: student.post(run, source=source, language="cpp", by_script="yes",
                                           input="4\n0 1 0 0\n1 0 1 0\n"))
            patiently(student.finished, run)
            path = patiently(student.submit, source, "row-to-row", "cpp", "lab")
            self.acknowledged[path] = (student, source)
            page = patiently(student.get, path)
            while 'class="result"' not in page.text:
                patiently(student.get, "/scoreboard")
                time.sleep(3)
                page = patiently(student.get, path + "/progress")

    def kill_midway(self):
        wait_until(lambda: len(self.acknowledged) > 1.25 * len(self.students))
        start = time.perf_counter()
        self.server.kill()
        self.server.start()
        self.seconds_down = time.perf_counter() - start

    def run(self):
        with ThreadPoolExecutor(len(self.students) + 1) as pool:
            killing = pool.submit(self.kill_midway)
            list(pool.map(self.sit, self.students, self.attempts))
            killing.result()

    def check(self):
        for path, (student, source) in self.acknowledged.items():
            assert student.get(path + "/source").text == source, path
        # One that was stored but not acknowledged was sent twice, and may still be waiting.
        wait_until(lambda: not self.server.query("SELECT 1 FROM jobs WHERE task = 'judge'"))
        assert self.server.query("SELECT DISTINCT times_judged FROM submissions") == [(1,)]
        totals = [row["total"] for row in rows_of(self.server.owner().get("/class/grades.csv"))]
        assert totals == ["0"] + ["100"] * len(self.students), totals


def time_each_page(lab):
    """Once the database holds the whole lab."""
    owner, student = lab.server.owner(), lab.students[0]
    own = next(path for path, (sender, _) in lab.acknowledged.items() if sender is student)
    visits = [(student, path) for path in (*PAGES, "/guides/bits", "/scoreboard", own)]
    visits += [(owner, path) for path in (
        "/problems/row-to-row/editorial", "/problems/row-to-row/tests", "/submissions", "/class",
        "/class/student?id=s1", "/class/grades.csv", "/class/upload.csv")]
    times_by_name = {}
    for client, path in visits:
        times = times_by_name[f"{path}, as {'owner' if client is owner else 'student'}"] = []
        for _ in range(20):
            start = time.perf_counter()
            assert client.get(path).status == 200, path
            times.append(1000 * (time.perf_counter() - start))
    return times_by_name


def time_lab(server, count):
    lab = Lab(server, count)
    lab.open()
    times, seconds = page_times_during(lab.onlooker, lab.run, (*PAGES, "/scoreboard"))
    lab.check()
    times_by_name = {"in the lab": times, **time_each_page(lab)}
    return times_by_name, (
        f"The lab took {seconds:.1f} s, and after kill -9 the judge was back in"
        f" {lab.seconds_down:.1f} s. All {len(lab.acknowledged)} acknowledged"
        " submissions were kept, and each got one verdict.")


def print_pages(times_by_name):
    print("| Pages | Requests | Median | p99 | Slowest |\n|---|---|---|---|---|")
    for name, times in times_by_name.items():
        p99 = statistics.quantiles(times, n=100, method="inclusive")[98]
        print(f"| {name} | {len(times)} | {statistics.median(times):.1f} ms | {p99:.1f} ms"
              f" | {max(times):.0f} ms |")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--students", type=int, default=200)
    count = parser.parse_args().students
    with tempfile.TemporaryDirectory(prefix="lampjudge-load-") as name:
        folder = Path(name)
        os.environ["XDG_CACHE_HOME"] = str(folder / "cache")
        copy_problems(folder, PROBLEM)
        (folder / "roster.csv").write_text(
            "id,grade\n" + "".join(f"s{i},\n" for i in range(count + 1)))
        time_grade(folder, sources_for(8, "warm-up"))
        graded = time_grade(folder, sources_for(count, "graded"))
        with closing(Server(folder, "--roster", "roster.csv")) as server:
            idle, busy, served = time_server(server, count)
        shutil.rmtree(folder / "data")
        (folder / "lab.json").write_text('{"format": 1, "opens": "2999-01-01 00:00Z"}')
        with closing(Server(folder, "--roster=roster.csv", "--assignment=lab.json")) as server:
            in_lab, outcome = time_lab(server, count)
    print(f"{count} students, problem 5, {len(os.sched_getaffinity(0))} cores\n")
    print_pages({"idle": idle, "draining": busy, **in_lab})
    print(f"\nThe queue drained in {served:.1f} s. `grade` took {graded:.1f} s.\n{outcome}")


if __name__ == "__main__":
    main()
