"""Wallets, their ledgers and the audit."""
