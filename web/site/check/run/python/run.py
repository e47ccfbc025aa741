"""Runs a program many times in one interpreter, each time as if it were the only one."""

import builtins
import functools
import importlib
import io
import json
import os
import shutil
import sys
import threading
import traceback
import types

NAME = "program"
HOME = "/home/program"
INPUT = "/tmp/input"
REAL_OPEN = builtins.open
BUILTINS = dict(vars(builtins))
STREAMS = {1: os.dup(1), 2: os.dup(2)}

code = None


def ignore(*_):
    return 0


def end(status=0):
    raise SystemExit(status)


# WebAssembly has no threads. Programs start one only for the sake of a deeper stack, which they do not need here.
threading.stack_size = threading.Thread.join = os.system = ignore
threading.Thread.start = lambda thread: thread.run()
os._exit = end

# A call that passes through C uses the browser's own short stack, so lru_cache gets its version in Python.
sys.modules["_functools"] = None
importlib.reload(functools)


def prepare(source: str) -> str:
    """Returns the syntax error, if there is one."""
    global code
    try:
        code = compile(source, NAME, "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        text = f"{type(error).__name__}: {getattr(error, 'msg', error)}"
        return json.dumps([{"line": getattr(error, "lineno", 0) or 0, "isError": True, "text": text}])
    return "[]"


def opener(names: set[str], opened: list[io.IOBase]):
    """Whatever file a program reads holds the input, and what it writes to any is its output."""

    def open_file(file, mode="r", *args, **options):
        if not isinstance(file, int) and file not in ("/dev/stdin", "/dev/stdout"):
            names.add(os.fspath(file))
            file = INPUT if "r" in mode else "/dev/files"
        opened.append(REAL_OPEN(INPUT if file == "/dev/stdin" else file, mode, *args, **options))
        return opened[-1]

    return open_file


def begin(text: str) -> None:
    vars(builtins).update(BUILTINS)
    os.chdir("/")
    shutil.rmtree(HOME, ignore_errors=True)
    os.mkdir(HOME)
    os.chdir(HOME)
    with REAL_OPEN(INPUT, "w") as file:
        file.write(text)
    for number, kept in STREAMS.items():
        os.dup2(kept, number)
    source = os.open(INPUT, os.O_RDONLY)
    if source != 0:
        os.dup2(source, 0)
        os.close(source)
    sys.stdin = sys.__stdin__ = REAL_OPEN(0, closefd=False)
    sys.stdout = sys.__stdout__ = REAL_OPEN(1, "w", closefd=False)
    sys.stderr = sys.__stderr__ = REAL_OPEN(2, "w", closefd=False)
    sys.setrecursionlimit(1000)


def fault_of(error: BaseException) -> dict | None:
    if isinstance(error, SystemExit):
        return {"kind": "status", "text": str(error.code)} if error.code else None
    lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == NAME]
    kind = "memory" if isinstance(error, MemoryError) else "exception"
    return {"kind": kind, "line": lines[-1] if lines else 0, "text": f"{type(error).__name__}: {error}"[:400]}


def run(text: str, set_running) -> str:
    """`set_running` tells the time limit when it may interrupt."""
    begin(text)
    names, opened, fault = set(), [sys.stderr, sys.stdout], None
    builtins.open = opener(names, opened)
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    try:
        try:
            set_running(True)
            exec(code, vars(main))
        finally:
            set_running(False)
    except BaseException as error:
        # There may be no memory for anything else until this is gone.
        vars(main).clear()
        traceback.clear_frames(error.__traceback__)
        fault = fault_of(error)
    for stream in [sys.stdout, *reversed(opened)]:
        try:
            stream.flush()
        except Exception:
            pass  # The program has closed it, or put something else in its place.
    vars(main).clear()
    return json.dumps({"fault": fault, "files": sorted(names)})
