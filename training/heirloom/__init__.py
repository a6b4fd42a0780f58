"""Trains the restoration models and exports them as ONNX."""
