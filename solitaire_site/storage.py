import gzip
import zlib
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from whitenoise.storage import CompressedManifestStaticFilesStorage


class StaticStorage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    """Hashed, compressed names once `serve` has collected them, and plain names until then."""

    def stored_name(self, name: str) -> str:
        return str(self.hashed_files.get(name, name))

    def compress_files(self, paths: Iterable[str]) -> Any:
        # Compressing everything afresh would be half of the time that a restart takes.
        hashed = set(paths) & set(self.hashed_files.values())
        return super().compress_files(name for name in hashed if not self._is_compressed(name))

    def _is_compressed(self, name: str) -> bool:
        # The gzip copy is written last, so if it is whole, the Brotli one is too.
        with suppress(OSError, EOFError, zlib.error):
            packed = Path(self.path(f"{name}.gz")).read_bytes()
            return gzip.decompress(packed) == Path(self.path(name)).read_bytes()
        return False
