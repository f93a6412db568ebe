package dev.rollcall.cli;

import dev.rollcall.bus.Command;
import dev.rollcall.handoff.plugin.InstallPlugin;
import dev.rollcall.handoff.plugin.Plugin;
import dev.rollcall.handoff.plugin.PluginStatus;
import dev.rollcall.handoff.plugin.UninstallPlugin;
import java.io.IOException;
import java.util.List;

/** The verbs of the Codex plugin. */
final class PluginVerbs {
    private PluginVerbs() {}

    static List<Verb> all() {
        return List.of(
                new Verb(
                        "plugin install",
                        "",
                        "Give Codex skills that call rollcall",
                        List.of(),
                        call -> report(call, new InstallPlugin())),
                new Verb(
                        "plugin status",
                        "",
                        "Show whether the plugin is installed",
                        List.of(),
                        call -> report(call, new PluginStatus())),
                new Verb(
                        "plugin uninstall",
                        "",
                        "Remove the plugin from Codex",
                        List.of(),
                        call -> report(call, new UninstallPlugin())));
    }

    private static void report(Invocation call, Command<Plugin> command) throws IOException {
        Plugin plugin = call.run(command);
        call.report(plugin, () -> {
            String state = !plugin.installed()
                    ? "not installed"
                    : plugin.enabled() ? "installed" : "installed, but disabled in Codex";
            call.print("The plugin " + plugin.id() + " is " + state + ".");
            for (String skill : plugin.skills()) {
                call.print("  " + skill);
            }
        });
    }
}
