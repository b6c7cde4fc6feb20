# Runs a pupil's program in MicroPython, and reports what it does. `program.rs` appends the call of
# `run`, and `stream.rs` reads the reports, each of which stands between \x1e and \x1f in the output.
#
# This interpreter frees no memory while it runs, so what every line or call uses allocates nothing.
import sys
import time

# Once nothing more is traced, every so many lines are still reported, to show where a loop is.
PULSE = 4096

line = 0
depth = 0
budget = 0
pulse = PULSE


def report(kind, first="", second="", third=""):
    print("\x1e", kind, first, second, third, "\x1f", sep="", end="")


def at(number):
    global line, budget, pulse
    line = number
    if budget:
        budget -= 1
        report("L", number)
        if not budget:
            report("U")
    else:
        pulse -= 1
        if not pulse:
            pulse = PULSE
            report("W", number)


def enter():
    global depth
    if depth >= max_depth:
        raise RuntimeError("maximum recursion depth exceeded")
    depth += 1
    return line


def is_traced():
    return budget


def brief(value):
    kind = type(value)
    if kind in (list, tuple, dict, set) and len(value) > 12:
        return "[…]"
    # The pupil's own __repr__ would be traced in turn.
    if kind in (list, tuple, set):
        return "[" + ", ".join(shallow(item) for item in value) + "]"
    return "{…}" if kind is dict else shallow(value)


def shallow(value):
    kind = type(value)
    if kind is str:
        return repr(value if len(value) < 20 else value[:19] + "…")
    if value is None or kind in (bool, float) or kind is int and abs(value) < 10**20:
        return repr(value)
    return "[…]" if kind in (list, tuple) else kind.__name__


def called(function, *values):
    report("C", function, " ", "\t".join(brief(value) for value in values))


def leave(caller):
    global line, depth
    line = caller
    depth -= 1
    if budget:
        report("R")


class NotAPeg(ValueError):
    pass


def stack_of(peg):
    if type(peg) is not str or peg not in stacks:
        raise NotAPeg(brief(peg))
    return stacks[peg]


# Whether a move is legal is for the page to say, which then ends the program.
def move(a, b):
    source, target = stack_of(a), stack_of(b)
    report("M", a, b, line)
    if source:
        target.append(source.pop())


def top(peg):
    stack = stack_of(peg)
    return stack[-1] if stack else None


def solved():
    index = len(goals)
    while index:
        index -= 1
        if goals[index] == row:
            return True
    return False


# Textbooks' programs ask for the number of disks.
def answer(prompt=""):
    print(prompt, disks, sep="")
    return str(disks)


def cache(function):
    known = {}

    def cached(*values):
        if values not in known:
            known[values] = function(*values)
        return known[values]

    return cached


def lru_cache(maxsize=None):
    return cache(maxsize) if callable(maxsize) else cache


def ignore(*_):
    pass


# A module with the additions that programs for CPython expect.
class Module:
    def __init__(self, original, **additions):
        self.original = original
        for name in additions:
            setattr(self, name, additions[name])

    def __getattr__(self, name):
        return getattr(self.original, name)


# Type hints mean nothing here.
class Anything:
    def __getattr__(self, _):
        return self

    def __getitem__(self, _):
        return self


def adapt_modules():
    import functools

    sys.modules.update(
        sys=Module(sys, setrecursionlimit=ignore, argv=["program.py", str(disks)]),
        time=Module(time, sleep=ignore, perf_counter=time.time),
        functools=Module(functools, cache=cache, lru_cache=lru_cache),
        typing=Anything(),
        __future__=Anything(),
    )


def run(plain, traced, start, ends, steps, calls):
    global budget, max_depth, disks, row, goals, stacks
    budget, max_depth, row, goals = steps, calls, start, ends
    disks = sum(len(stack) for stack in row)
    stacks = {}
    for index, letter in enumerate("ABCDEFGH"):
        stacks[letter] = stacks[letter.lower()] = row[index]
    adapt_modules()
    names = dict(
        __name__="__main__", n=disks, input=answer, exit=sys.exit, quit=sys.exit,
        move=move, top=top, solved=solved, ziehe=move, oben=top, fertig=solved,
        _nt_at=at, _nt_enter=enter, _nt_leave=leave, _nt_is_traced=is_traced, _nt_called=called,
    )
    try:
        program = compile(plain, "plain", "exec")
        try:
            program = compile(traced, "traced", "exec")
        except SyntaxError:
            pass
        exec(program, names)
    except SystemExit:
        pass
    except MemoryError:
        report("H", line)
    except BaseException as error:
        print("\x1eE", end="")
        sys.print_exception(error)
        print("\x1f", end="")
