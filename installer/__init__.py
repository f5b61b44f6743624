"""What turns the checkout into a wheel, a Windows installer and a Linux archive. None of it is installed."""
