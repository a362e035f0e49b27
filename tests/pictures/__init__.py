"""Stages and takes the pictures in docs/img: python -m tests.pictures [names]"""
