package sim

var saFaults = []saFault{}
