"""A student's functions: loading them, and calling one so that whatever goes wrong names their line."""

import ast
import inspect
import io
import linecache
import sys
import traceback
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from copy import deepcopy
from os import PathLike
from pathlib import Path
from types import CodeType, FrameType, ModuleType
from typing import Any

import numpy as np

from physics.runtime.exercises.answers import Malformed, NotFinite
from physics.runtime.exercises.exercise import Answer, Exercise, Inputs
from physics.runtime.exercises.kinds import EXERCISES
from physics.runtime.exercises.patience import CHECK, LONGEST_CALL, Overdue, Patience, with_checks
from physics.scene.errors import Problem, SceneError, suggestion
from physics.scene.files.text import text_of

_MODULE = "coursework"


class CodeError(SceneError):
    """A student's file can't be run, or one of its functions has failed."""

    def __init__(self, message: str, file: str, line: int | None = None, endless: bool = False) -> None:
        super().__init__([Problem((), message, line)], file)
        self.message, self.line, self.endless = message, line, endless


def code_of(function: Callable[..., Any]) -> CodeType:
    return inspect.unwrap(function).__code__


def _deepest_line(error: BaseException, file: str) -> int | None:
    lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == file]
    return lines[-1] if lines else None


@contextmanager
def _blaming(who: str, file: str, first_line: int | None = None) -> Iterator[None]:
    """What they print goes to standard error, where it can't spoil a table."""
    try:
        with redirect_stdout(sys.stderr), np.errstate(all="ignore"):
            yield
    except (Malformed, KeyboardInterrupt):
        raise
    except Overdue as error:
        stopped = f"{who} was stopped after {LONGEST_CALL:g} s; does this ever end?"
        raise CodeError(stopped, file, _deepest_line(error, file), endless=True) from None
    except BaseException as error:
        said = traceback.format_exception_only(error)[0].strip()
        what = "is not written yet" if said == "NotImplementedError" else f"raised {said}"
        raise CodeError(f"{who} {what}", file, _deepest_line(error, file) or first_line) from error


@contextmanager
def noting_return(code: CodeType) -> Iterator[list[int]]:
    """The last number in the list is the line from which the function last returned."""

    def note(frame: FrameType, event: str, _: Any) -> None:
        if event == "return" and frame.f_code is code:
            lines.append(frame.f_lineno)

    lines, earlier = [code.co_firstlineno], sys.getprofile()
    sys.setprofile(note)
    try:
        yield lines
    finally:
        sys.setprofile(earlier)


class Code:
    """Functions that are named for exercises."""

    def __init__(self, functions: dict[str, Any], patience: Patience | None = None) -> None:
        self.functions, self._patience = functions, patience or Patience()
        # If this is set, it is told of a failure and of the step that it came in, and the engine takes that step alone.
        self.forgive: Callable[[CodeError, int], None] | None = None
        for name, function in functions.items():
            code, exercise = code_of(function), EXERCISES[name]
            try:
                inspect.signature(function).bind(*exercise.parameters)
            except TypeError:
                wanted = f"this must take {len(exercise.parameters)} arguments: {exercise.signature}"
                raise CodeError(wanted, code.co_filename, code.co_firstlineno) from None

    @classmethod
    def of(cls, functions: Iterable[Callable[..., Any]]) -> "Code":
        named = {getattr(function, "__name__", ""): function for function in functions}
        for name in named.keys() - EXERCISES.keys():
            raise CodeError(f"'{name}' is not the name of an exercise; {suggestion(name, EXERCISES)}", "")
        return cls(named)

    @classmethod
    def open(cls, path: str | PathLike[str]) -> "Code":
        """Run a file, as an import would. The modules beside it can be imported."""
        file, module, patience = str(path), ModuleType(_MODULE), Patience()
        try:
            text = text_of(Path(path).read_bytes())
            tree = ast.parse(text, file)
            compiled = compile(with_checks(tree), file, "exec", dont_inherit=True)
        except OSError as error:
            raise CodeError(f"can't be read: {error.strerror}", file) from None
        except (SyntaxError, ValueError, RecursionError) as error:
            cause = f"this is not valid Python: {getattr(error, 'msg', error)}"
            raise CodeError(cause, file, getattr(error, "lineno", None)) from None
        linecache.cache[file] = (
            len(text),
            None,
            io.StringIO(text, None).readlines(),
            file,
        )  # as it ran, whatever is saved later
        sys.modules[_MODULE], module.__file__ = module, file
        setattr(module, CHECK, patience.check)
        if (folder := str(Path(path).absolute().parent)) not in sys.path:
            sys.path.append(folder)
        with _blaming("the file", file):
            exec(compiled, vars(module))
        defined = {name: each for name, each in vars(module).items() if inspect.isfunction(inspect.unwrap(each))}
        if not (found := {name: defined[name] for name in EXERCISES if name in defined}):
            advice = min((suggestion(name, EXERCISES) for name in (*defined, "")), key=len)
            raise CodeError(f"it has no function that is named for an exercise; {advice}", file)
        return cls(found, patience)

    def only(self, name: str) -> "Code":
        return Code({name: self.functions[name]}, self._patience)

    def call(self, exercise: Exercise, inputs: Inputs) -> Answer:
        """The function is given copies. Raises CodeError."""
        try:
            return self._run(exercise, inputs)
        except Malformed as error:
            raise self._complaint(exercise, inputs, error) from None

    def _complaint(self, exercise: Exercise, inputs: Inputs, error: Malformed) -> CodeError:
        """The line is found by calling again: the one that first made a NaN, or else the one that returned."""
        code, complaint = code_of(self.functions[exercise.name]), f"{exercise.name} returned {error}"
        if isinstance(error, NotFinite) and (origin := self._origin(exercise, inputs)):
            line = _deepest_line(origin, code.co_filename)
            return CodeError(f"{complaint}, which this line made: {origin}", code.co_filename, line)
        with noting_return(code) as lines, suppress(Malformed, CodeError):
            self._run(exercise, inputs)
        return CodeError(complaint, code.co_filename, lines[-1])

    def _run(self, exercise: Exercise, inputs: Inputs, **errors: Any) -> Answer:
        function = self.functions[exercise.name]
        self._patience.renew()
        copies = [each.copy() if isinstance(each, np.ndarray) else deepcopy(each) for each in inputs.values()]
        code = code_of(function)
        with _blaming(exercise.name, code.co_filename, code.co_firstlineno), np.errstate(**errors):
            return exercise.read(function(*copies), inputs)

    def _origin(self, exercise: Exercise, inputs: Inputs) -> FloatingPointError | None:
        """Where NumPy first made a number that isn't finite."""
        try:
            with suppress(Malformed):
                self._run(exercise, inputs, divide="raise", invalid="raise", over="raise")
        except CodeError as error:
            return error.__cause__ if isinstance(error.__cause__, FloatingPointError) else None
        return None
