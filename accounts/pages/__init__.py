"""The account pages: those of allauth, made safe to send twice, and a few of our own."""
