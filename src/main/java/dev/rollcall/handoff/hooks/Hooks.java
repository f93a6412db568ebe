package dev.rollcall.handoff.hooks;

import dev.rollcall.bus.Host;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/**
 * The state of rollcall's hooks in one file.
 *
 * @param events those for which a hook is defined
 * @param changed whether the command that gives this changed the file
 */
public record Hooks(HookScope scope, Path file, boolean installed, List<String> events, boolean changed) {
    static Hooks of(Host host, Path folder, HookScope scope, Consumer<HooksFile> edit) throws IOException {
        Path path = scope.file(host, folder);
        HooksFile file = new HooksFile(host, path);
        edit.accept(file);
        boolean changed = file.save();
        return new Hooks(scope, path, file.events().size() == HookEvent.INSTALLED.size(), file.events(), changed);
    }
}
