apiVersion: agones.dev/v1
kind: Fleet
metadata:
  name: mazerace
spec:
  replicas: 2
  template:
    spec:
      ports:
        - name: game
          portPolicy: Dynamic
          containerPort: 7400
          protocol: TCP
      # The server reports every 2 s.
      health:
        initialDelaySeconds: 5
        periodSeconds: 5
        failureThreshold: 3
      template:
        spec:
          containers:
            - name: server
              image: mazerace-server:0.1.0 # the name under which you pushed it
              env:
                # Turn this on for players outside your own network, and set MAZERACE_PASSWORD from a Secret.
                - {name: MAZERACE_PUBLIC, value: "off"}
                - {name: MAZERACE_DISCOVERY, value: "off"}
                - {name: MAZERACE_LOG, value: json}
                # A pod's files go with it. Players keep their own replays, and the log has every result.
                - {name: MAZERACE_RECORD, value: "off"}
              resources:
                requests: {cpu: 50m, memory: 32Mi}
                limits: {memory: 256Mi}
              securityContext:
                runAsNonRoot: true
                readOnlyRootFilesystem: true
                allowPrivilegeEscalation: false
                capabilities: {drop: [ALL]}
              volumeMounts:
                - {name: data, mountPath: /data}
          volumes:
            - {name: data, emptyDir: {}}
