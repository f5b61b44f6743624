"""What moves bodies: forces, contacts, joints, impacts, islands, integration and sleep."""
