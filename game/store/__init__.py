"""Typed documents, changed by transactions that happen wholly or not at all."""

from game.store.base import Store
from game.store.document import Document
from game.store.errors import Damaged, StoreError, Unavailable
from game.store.transaction import Reader, Transaction

__all__ = ["Damaged", "Document", "Reader", "Store", "StoreError", "Transaction", "Unavailable"]
