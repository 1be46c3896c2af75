"""What views share: the scatter plot's marks, the readout, controls and worked arithmetic."""
