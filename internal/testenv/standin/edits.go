package standin

import (
	"fmt"
	"path/filepath"
	"regexp"
	"strings"
)

// edit changes a file of a host package: lib/index.js, unless a path follows the package's name.
// With no old text, the new one goes at the end. $boot.audit stands for audit in layer/boot.mjs.
type edit struct {
	since          Generation
	file, old, new string
}

const (
	launcherBoot   = "dsh/lib/profile-boot-DG5t9aNs.js"
	launcherPlugin = "dsh/lib/plugin-9h8shc4d.js"
	page           = "dsh-web-frontend/dist/assets/index-CA9Bpko5.js"
	rootContext    = `ctx[Symbol.for("cordis.root")]`
)

var edits = []edit{
	// A row that fails stays in the tree, or leaves no fiber if its import failed.
	{V020, "cordis-plugin-loader", `throw updateError("import", this.options, error);`, `return this.ctx.logger.error(error);`},
	{V020, "cordis-plugin-loader", `await this.fiber?.await();`, `await this.fiber?.await().catch(() => {});`},
	{V020, "cordis-plugin-loader", `await fiber.await();`, `await fiber.await().catch(() => {});`},
	{V020, "cordis-plugin-loader", `await this._dispose(fiber);`, `return this.ctx.logger.error(error);`},
	{V020, "dsh-app-boot", `await assertEntriesActivated(ctx, binName);`, `await $boot.audit(ctx);`},
	{V020, "dsh-app-boot", `proc.on("unhandledRejection", handler);`, `proc.on("unhandledRejection", handler); $boot.failLoudly(release);`},

	// Unfit bundles and rows are left out, or refused at the install.
	{V020, "dsh-app-boot", `?.bundles ?? []).map((packageName) => {`, `?.bundles ?? []).flatMap((packageName) => {
		return $boot.layerOf(packageName, () => resolveBundleDir(binName, packageName, installAnchor, dir));`},
	{V020, launcherBoot, `= [...overlays];`, `= [...overlays, ...$boot.denials(rows, profile.dir)];`},
	{V020, launcherPlugin, `const result = spawnSync(`, `const undone = $boot.beginOperation(dir); const result = spawnSync(`},
	{V020, launcherPlugin, `if (exitCode === 0) reconcile`, `if (exitCode === 0 && undone()) return 1; if (exitCode === 0) reconcile`},
	{V020, launcherPlugin, `const isBundle = exportsPatch(packageName, profileDir);`, `if (beforeDeps.has(packageName)) continue;
		const isBundle = exportsPatch(packageName, profileDir);
		if (isBundle) $boot.readPatchesOf(resolveBundleDir(NAME, packageName, INSTALL_ANCHOR, profileDir));`},

	{V020, "dsh-settings-file", "", `$settings.reshapeSettings(FileSettingsProvider);`},
	{V020, "dsh-app-boot", `registerConfig(filename, async () => {`, `registerConfig(filename, async () => {
		if ($settings.savedBySettings(filename)) return;`},
	{V020, "dsh-session", "", `$services.reshapeSession(Session);`},
	{V020, "dsh-session-persistence-jsonl", "", `$services.reshapePersistence(JsonlSessionPersistence);`},
	{V020, "dsh-bash-local", "", `$services.reshapeShell(LocalBashExecutor);`},
	{V020, "dsh-bash-sandbox", "", `$services.reshapeShell(SandboxBashExecutor);`},
	{V020, "dsh-jobs-local", "", `$services.reshapeJobs(LocalJobRegistry);`},
	{V020, "dsh-tool-bash", `await ctx.shell.run(ctx.shell.resolve({`, `await $services.runAsJob(ctx, exec, ctx.shell.resolve({`},
	{V020, "dsh-tool-bash", `if (result.aborted) {`, `if (result.jobId) return { kind: "background", ...result }; if (result.aborted) {`},
	{V020, "dsh-agent-presets", "", `$preset.reshapePresets(AgentPresets);`},
	{V020, "dsh/package.json", `"dependencies": {`, `"dependencies": {"@deepseek-ai/dsh-agent-preset": "*", "dsh-standin": "*",`},
	{V020, "dsh-llm-deepseek", "fetch(`${connection.baseURL}/chat/completions`,", `$messages.fetchMessages(connection.baseURL,`},

	// Only the desktop app's launcher may change that app's profile, and none may boot it.
	{V020, "dsh/lib/bin.js", `switch (invocation.mode) {`, `
		if (invocation.profile === "desktop" && !(invocation.mode === "plugin" && process.env.ELECTRON_RUN_AS_NODE)) {
			console.error('error: profile "desktop" is managed exclusively by the Electron application'); process.exit(1);
		}
		switch (invocation.mode) {`},

	// The login.
	{V020, "dsh-web-app", `const webUrl = localWebUrl(ctx);`, `const webUrl = localWebUrl(ctx) + "/?token=" + $web.token;`},
	{V020, "dsh-client-connection", "", `$web.reshapeConnection(HostConnectionService);`},
	{V020, "dsh-host-webserver", `const route = this.match(rawPath);`, `const route = this.match(rawPath);
		const peer = $web.admit(req, res, route); if (!peer) return;`},
	{V020, "dsh-host-webserver", `await route.handler(req, res);`, `await route.handler(req, res, ...peer);`},
	{V020, "dsh-host-webserver", `route = this.upgrades.get(`, `if ($web.mayUpgrade(req)) route = this.upgrades.get(`},

	// The working directory.
	{V021, "dsh-base/cordis.patch.yml", "", `- insert: [{id: working-directory, name: dsh-standin/directory.mjs}]`},
	{V021, "dsh-tool-fs", `const cwd = exec.agent?.session.header.cwd;`, `const cwd = $directory.directoryOf(exec.agent?.session);`},
	{V021, "dsh-tool-fs", `policyWorkspaceRoot ?? sessionCwd(`, `sessionCwd(`},
	{V021, "dsh-tool-fs-search", `= exec.agent?.session.header.cwd ??`, `= $directory.directoryOf(exec.agent?.session) ??`},
	{V021, "dsh-tool-bash", `= policyWorkspaceRoot ?? (`, `= $directory.directoryOf(exec.agent?.session) ?? (`},
	{V022, "dsh-sandbox-policy", `(session?.header.cwd ??`, `($directory.directoryOf(session) ??`},

	{V021, "dsh-tools", "", `$services.reshapeTools(ToolRuntime);`},
	{V021, "dsh-headless/cordis.patch.yml", "", `- id: sandbox-policy
  inject: [headlessStartup]
  config:
    mode: !!js process.env.DSH_PERMISSION_MODE ?? 'workspace-write'
    workspaceRoot: !!js process.cwd()
    additionalWritableRoots: !!js ctx.headlessStartup.additionalWritableRoots`},

	// Cordis has no ctx.root, and a provided service names its context in place of its fiber.
	{V022, "cordis", `this.root = self;`, `this[Symbol.for("cordis.root")] = self;`},
	{V022, "cordis", "ctx.root", rootContext},
	{V022, "cordis-plugin-loader", "ctx.root", rootContext},
	{V022, "cordis-plugin-include", "ctx.root", rootContext},
	{V022, "dsh-app-boot", "ctx.root", rootContext},
	{V022, "dsh-agent-presets", "ctx.root", rootContext},
	{V022, "dsh-mcp-client", "ctx.root", rootContext},
	{V022, "cordis", "fiber: this.ctx.fiber,", "ctx: this.ctx,"},
	{V022, "cordis", "store[key].fiber", "store[key].ctx.fiber"},
	{V022, "cordis", "impl.fiber", "impl.ctx.fiber"},
	{V022, "cordis-plugin-loader", "impl.fiber", "impl.ctx.fiber"},
	{V022, "dsh-agent-presets", "impl.fiber", "impl.ctx.fiber"},
	{V022, "dsh-tool-cordis", "impl.fiber", "impl.ctx.fiber"},

	{V022, "dsh-tool-fs", `applyEditTool(ctx, sandbox);`, `applyEditTool(ctx, sandbox); $patch.registerApplyPatch(ctx, sandbox);`},
	{V022, "dsh-tool-skill", `SKILL_GESTURE = /(^|\s)\/(`, `SKILL_GESTURE = /(^|\s)[$](`},

	// The page mounts beside a browser half that failed, and warns.
	{V022, page, `const d=await l.create({name:c});l.resolve(d).fiber===void 0&&this.page.setState(c,"failed")`,
		`await l.create({name:c}).catch(e=>(this.broken??=[]).push(c+": "+(/^failed to import/.test(e.message)
			?"import failed: "+e.cause?.message:"failed: "+e.cause)))`},
	{V022, page, `this.assertEntriesActive(n)}`, `(()=>{const lines=this.broken??[];
		try{this.assertEntriesActive(n)}catch(e){lines.push(...e.message.split("\n").slice(1))}
		const count=lines.length+(lines.length===1?" entry":" entries");
		if(lines.length)console.warn(["web boot: warning: "+count+" did not activate",...lines].join("\n"))})()}`},
}

var layerModule = regexp.MustCompile(`\$([a-z]+)\.`)

func (e edit) apply(host string) error {
	name, inside, _ := strings.Cut(e.file, "/")
	if inside == "" {
		inside = "lib/index.js"
	}
	file := filepath.Join(host, sharedModules, "@deepseek-ai", name, inside)
	if name == "dsh" {
		file = filepath.Join(host, "node_modules/@deepseek-ai/dsh", inside)
	}
	ending := e.new
	if e.old != "" {
		ending = ""
		if err := replace(file, e.old, e.new); err != nil {
			return err
		}
	}
	return rewrite(file, func(text []byte) []byte {
		text = fmt.Appendf(text, "\n%s\n", ending)
		if used := layerModule.FindStringSubmatch(e.new); used != nil {
			if line := fmt.Sprintf("import * as $%s from '%s/%[1]s.mjs';\n", used[1], layerPackage); !strings.Contains(string(text), line) {
				text = append(text, line...)
			}
		}
		return text
	})
}
