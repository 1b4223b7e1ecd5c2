# A known mistake, which the tests must catch: the sum is kept in 32 bits, as in a C or Java int.
input()
print(sum(map(int, input().split())) % 2**32)
