"""Where a checkpoint's grants and events go: webhooks, MQTT and OSDP."""
