package dev.rollcall.harness;

import com.sun.security.auth.module.UnixSystem;
import dev.rollcall.text.Shell;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The real {@code sshd} on loopback, with keys of its own. It lets the user of this JVM into a {@link Sandbox}. */
public final class Sshd implements AutoCloseable {
    private final Sandbox sandbox;
    private final Path folder;
    private final int port;
    private final Process server;

    public Sshd(Sandbox sandbox) throws Exception {
        this.sandbox = sandbox;
        String sshd = Needs.program("sshd").toString();
        Needs.that(
                new UnixSystem().getUid() != 0 || Files.isDirectory(Path.of("/run/sshd")),
                "as root, sshd needs /run/sshd");
        sandbox.provide("ssh");
        folder = Files.createDirectory(sandbox.home().resolveSibling("ssh"));
        for (String key : List.of("host", "user")) {
            sandbox.run("ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", folder + "/" + key)
                    .ok();
        }
        try (var probe = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = probe.getLocalPort();
        }
        Files.writeString(
                folder.resolve("known"), "[127.0.0.1]:" + port + " " + Files.readString(folder.resolve("host.pub")));
        Path config = Files.writeString(folder.resolve("config"), config(port, folder, sandbox.home()));
        Path log = folder.resolve("log");
        server = sandbox.process(sshd, "-D", "-e", "-f", config.toString())
                .redirectError(log.toFile())
                .start();
        Patience.until(() -> Files.readString(log).contains("Server listening"), () -> Files.readString(log));
    }

    private static String config(int port, Path folder, Path home) {
        return """
                ListenAddress 127.0.0.1:%d
                HostKey "%s/host"
                AuthorizedKeysFile "%2$s/user.pub"
                PidFile none
                AuthenticationMethods publickey
                StrictModes no
                PermitUserRC no
                DisableForwarding yes
                SetEnv "HOME=%s"
                """.formatted(port, folder, home);
    }

    /**
     * The {@code ssh} command that runs a program in a terminal of the sandbox's project. As on a bare server there is
     * no {@code LANG}, unless the first words, which go to {@code env}, set it.
     */
    public List<String> command(String... words) {
        List<String> remote = new ArrayList<>(List.of("env", "-u", "LANG"));
        for (String name : List.of("PATH", "TMPDIR")) {
            remote.add(name + "=" + sandbox.variables().get(name));
        }
        remote.addAll(List.of(words));
        return List.of(
                "ssh",
                "-tt",
                "-F",
                "/dev/null",
                "-p",
                "" + port,
                "-i",
                folder + "/user",
                "-oIdentitiesOnly=yes",
                "-oBatchMode=yes",
                "-oUserKnownHostsFile=" + folder + "/known",
                "127.0.0.1",
                "cd " + Shell.quote(sandbox.project().toString()) + " && exec " + Shell.join(remote));
    }

    /** What the connections are running now. Once a connection is gone, its processes are no longer found here. */
    public List<ProcessHandle> processes() {
        return server.descendants().toList();
    }

    public List<ProcessHandle> javas() {
        return processes().stream()
                .filter(process -> process.info().command().orElse("").endsWith("/java"))
                .toList();
    }

    /** A process that has ended but that nobody has reaped still counts as alive, but it has no command. */
    public static boolean allEnded(List<ProcessHandle> processes) {
        return processes.stream().allMatch(process -> process.info().command().isEmpty());
    }

    @Override
    public void close() {
        Sandbox.kill(server);
    }
}
