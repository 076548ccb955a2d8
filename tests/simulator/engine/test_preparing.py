"""A compile says how far it has come, to its own process and to others."""

from simulator.engine import preparing
from simulator.engine.native.progress import report
from simulator.games import SIMULATIONS


def test_the_share_rises_through_each_entry_and_is_on_disk_meanwhile(tmp_path, monkeypatch):
    monkeypatch.setenv("DECKWRIGHT_KERNEL_CACHE", str(tmp_path))
    package, said, read = SIMULATIONS["heroes"].package, [], []
    preparing.cache_folder(package).mkdir()
    with preparing.watching(package, ["a.one", "b.two"], "Chess", lambda *told: said.append(told)):
        for done, known in [(0, 1), (1, 2), (2, 10), (10, 10), (0, 1), (4, 4)]:
            report(done, known)
            read.append(round(100 * preparing.share_compiled(package)))
    assert read == [round(100 * share) for _, share in said] == [0, 9, 9, 38, 50, 88]
    assert said[4][0] == "Compiling the Chess simulator, which happens only once: 50%"
    assert preparing.share_compiled(package) == 0
