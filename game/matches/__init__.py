"""What every seated game shares: seats, consent, deadlines, settlement and the computer's turns."""
