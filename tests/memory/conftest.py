import pytest

from neuralmind.memory.memories import Memories
from neuralmind.memory.parts import Parts


@pytest.fixture
def memories(tmp_path):
    """An empty store that recalls by keywords."""
    return Memories(tmp_path, Parts(vectors=False))
