# Reads every number, then adds them: O(n) time and memory. A second solution, written
# independently, is the evidence that the reference is right.
import sys

count, *numbers = map(int, sys.stdin.read().split())
print(sum(numbers[:count]))
