"""Each example of docs/python.md runs, and prints what stands under it."""

import re
import subprocess
import sys
from pathlib import Path

import pytest
from support import PATIENCE

PAGE = (Path(__file__).parents[2] / "docs/python.md").read_text()
EXAMPLES = re.findall(r"```python\n(.*?)```\n(?:\n```text\n(.*?)```)?", PAGE, re.DOTALL)


@pytest.mark.parametrize(("code", "printed"), EXAMPLES, ids=range(len(EXAMPLES)))
def test_an_example_does_what_the_manual_says(tmp_path, code, printed):
    (tmp_path / "example.py").write_text(code)
    command = [sys.executable, "-W", "error", *([] if printed else ["-m", "pytest"]), "example.py"]
    ran = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=PATIENCE)
    assert ran.returncode == 0, ran.stdout + ran.stderr
    assert ran.stdout == printed if printed else "1 passed" in ran.stdout
