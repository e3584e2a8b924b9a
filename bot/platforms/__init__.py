"""Adapters: one folder a platform. They translate, and decide nothing."""
