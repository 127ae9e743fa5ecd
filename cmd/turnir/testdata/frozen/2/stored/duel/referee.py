import sys

factor = 1
while (line := input()) != "go":
    word, *rest = line.split()
    if word == "set" and rest[0] == "bonus":
        bonus = int(rest[1])
    elif word == "case":
        factor = int(rest[0])
print("info the factor is", factor)
numbers = []
for seat in range(1, 3):
    print("tell", seat, "factor", factor)
    print("ask", seat, "a number", flush=True)
    answer = input().split(" ", 2)[2]
    if not answer.isdigit():
        print("illegal", seat, "That is no number.")
        sys.exit()
    numbers.append(int(answer))
    print("show", "X" * int(answer) + ".")
    print("frame seat", seat)
if numbers[0] == numbers[1]:
    print("end draw")
else:
    print("end", 1 if numbers[0] > numbers[1] else 2, "the higher wins")
