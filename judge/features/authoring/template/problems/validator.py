# Reads an input, and chooses its group. What it reads is what solutions get.
import lampjudge as lj
from lampjudge import limits  # Made from "limits" in problem.json.


def validate(reader):
    count = reader.integer("n", 1, limits.max_n)
    reader.end_line()
    for _ in range(count):
        reader.integer("a number", 0, limits.max_value)
    reader.end_line()
    return "small" if count <= limits.small_n else "large", count


lj.run_validator(validate)
