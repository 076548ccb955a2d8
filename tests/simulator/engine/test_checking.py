from pathlib import Path

from simulator.engine.checking import main

KERNELS = """
from simulator.engine.kernels import kernel
from simulator.engine.state import Pile

@kernel
def sound(pile: Pile) -> int:
    return pile.cards[pile.count - 1]

@kernel
def misspelt(pile: Pile) -> int:
    return pile.cuont

@kernel
def miscalled(pile: Pile) -> int:
    return sound(pile.count)
"""


def test_each_kernel_that_would_not_compile_is_named_with_its_line(tmp_path, monkeypatch, capsys):
    (tmp_path / "faulty.py").write_text(KERNELS)
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    assert main([Path("faulty.py")]) == 1
    misspelt, miscalled = capsys.readouterr().out.splitlines()
    assert misspelt.startswith("faulty.py:11: misspelt: Unknown attribute 'cuont'")
    assert miscalled.startswith("faulty.py:15: miscalled: sound takes Pile for “pile”, not int64.")
