"""From an image or a frame to views of ears: for the gate, the rig, training and evaluation."""
