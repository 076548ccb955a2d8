import pytest

pytest.register_assert_rewrite("tests.faults.club", "tests.faults.either_stack")
