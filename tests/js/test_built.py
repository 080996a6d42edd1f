import shutil
import subprocess
from hashlib import sha256

from scorekeeper.assets import STATIC


def fingerprints(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): sha256(path.read_bytes()).hexdigest() for path in files}


def test_the_committed_build_is_fresh(tmp_path):
    for folder in ("static", "scripts"):
        shutil.copytree(STATIC.parent / folder, tmp_path / folder)
    for file in ("package.json", "tsconfig.json"):
        shutil.copy(STATIC.parent / file, tmp_path)
    (tmp_path / "node_modules").symlink_to(STATIC.parent / "node_modules")
    subprocess.run(["node", tmp_path / "scripts/build.js"], check=True)
    assert fingerprints(STATIC / "built") == fingerprints(tmp_path / "static/built"), "run `npm run build`"
