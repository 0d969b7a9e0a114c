"""What the first release's manual offered to programs, which every later version must offer."""
