# Keeps a running total: O(n) time. Its outputs are the tests' answers.
input()
total = 0
for word in input().split():
    total += int(word)
print(total)
