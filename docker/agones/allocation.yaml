# Takes a ready server out of the pool. Use `kubectl create`: the answer holds its address and port.
apiVersion: allocation.agones.dev/v1
kind: GameServerAllocation
spec:
  selectors:
    - matchLabels:
        agones.dev/fleet: mazerace
