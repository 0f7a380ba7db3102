"""The YAML scripts, parsed into typed objects and checked."""
