"""GenICam cameras, the Xenics Gobi first among them, over GigE Vision or a GenTL producer."""
