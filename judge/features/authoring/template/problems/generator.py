# Makes an input of a given size, for the recipes in generated.json and for `diff`.
# Argument: "largest" makes every number as large as it may be.
import lampjudge as lj
from lampjudge import limits


def generate(recipe, random):
    least = limits.max_value if recipe.has("largest") else 0
    print(recipe.size)
    print(*[random.between(least, limits.max_value) for _ in range(recipe.size)])


lj.run_generator(generate)
