package shell

import "slices"

// This is the table of programs. projects.go has the build tools, whose options are not getopt's.

const bourneShells = "sh bash dash zsh ksh ash mksh"

// printerRows work out what is printed, since that is how paths and branch names reach other commands.
func printerRows() []program {
	return []program{
		{names: "true : sleep wait umask hash ulimit", code: exits(OK)},
		{names: "false", code: exits(Failed)},
		{names: "test [", code: (*machine).testProgram},
		{names: "echo", code: (*machine).echo},
		{names: "printf", code: func(m *machine, args invocation) { m.print(m.printf(args.words)) }},
		{names: "yes", code: (*machine).yes},
		{names: "pwd", code: (*machine).pwd},
		{names: "dirname", does: printsFor(func(_ *machine, name string) string { return dirname(name) }), to: operands},
		{names: "basename", options: valued("s"), code: (*machine).printBasename},
		{names: "realpath readlink", options: valued("relative-to"), does: printsFor((*machine).realPath), to: operands},
		{names: "which type whereis", does: printsFor(placeOnPath), to: operands},
		{names: "printenv", does: printsFor(func(m *machine, name string) string { return m.variable(name).text }), to: operands},
		{names: "mktemp", options: valued("p suffix"), code: (*machine).mktemp},
		{names: "date seq whoami id hostname uname uuidgen nproc wc md5sum sha1sum sha256sum shasum cksum expr", code: prints(Some)},
		{names: "cat", code: func(m *machine, args invocation) { m.printLater(m.concatenated(args.Operands)) }},
		{names: "ls", options: valued("I w"), code: (*machine).ls},
		{
			names: "grep egrep fgrep rg ag", code: (*machine).grep,
			options: valued("e f m A B C g t T d regexp file include exclude exclude-dir glob type max-count"),
		},
		{names: "head tail", code: (*machine).headOrTail},
		{names: "sort", options: valued("o k t S T output key"), code: (*machine).reorder},
		{names: "uniq tac shuf", options: valued("o k t S T n output key"), code: (*machine).reorder},
		{names: "rev", code: (*machine).rev},
		{names: "cut", options: valued("d f c b delimiter fields"), code: (*machine).cut},
		{names: "tr", code: (*machine).translate},
		{names: "base64", options: valued("w o output"), code: (*machine).base64},
		{names: "diff cmp stat file du df jq ps pgrep ack findstr man", code: prints(Unknown)},
		{names: "diff cmp stat file du df jq ps pgrep ack findstr man which type whereis printenv", code: exits(Maybe)},
	}
}

func writerRows() []program {
	change, fill, unpack := (*machine).changeEach, onEach((*machine).writeInside), onEach((*machine).unpackInto)
	remove := onEach(func(m *machine, name string) { m.remove(name, false) })
	removeTree := onEach(func(m *machine, name string) { m.remove(name, true) })
	sized, zipper := valued("s r n m l o size reference iterations length"), valued("S o T")
	cpio := valued("C D E F H I M O R directory file format owner pattern-file")
	curl := valued("o D c d H X u A b e F T m w x K output output-dir dump-header cookie-jar data header request")
	wget := valued("O o a P t T U output-document output-file directory-prefix")
	copier := valued("t S m o g target-directory suffix mode owner group")
	rsync := valued("e f T exclude include filter exclude-from include-from files-from rsh chmod chown log-file link-dest backup-dir")
	patch := valued("p i d o r B F z strip input directory output")
	const zippers = "gzip gunzip bzip2 bunzip2 xz unxz zstd"
	return []program{
		{names: "rm", with: "r R recursive", does: removeTree, to: operands},
		{names: "rm", without: "r R recursive", does: remove, to: operands},
		{names: "rmdir", does: remove, to: operands},
		{names: "unlink trash trash-put rimraf", does: removeTree, to: operands},
		{names: "mkdir", options: valued("m mode"), does: onEach((*machine).makeFolder), to: operands},
		{names: "touch", options: valued("d r t date reference"), does: onEach((*machine).touch), to: operands},
		{names: "truncate shred", options: sized, does: onEach((*machine).discard), to: operands},
		{names: "truncate shred mkfifo fallocate dos2unix unix2dos strip", options: sized, does: change, to: operands},
		{names: "tee sponge", code: (*machine).tee},
		{names: "cp mv ln install link scp", options: copier, code: (*machine).transfer},
		{names: "rsync", options: rsync, without: "n dry-run list-only", code: (*machine).rsync},
		{names: "chmod chown chgrp chattr setfacl", code: (*machine).changeMode},
		{names: "dd", does: change, to: ddOutputs},
		{
			names: "sed gsed", code: (*machine).sed,
			options: Syntax{Valued: "e f l expression file line-length", Optional: "i", Long: "in-place quiet silent"},
		},
		{names: "awk gawk mawk", options: leading("F v f i e"), code: (*machine).awk},
		{names: "tar gtar bsdtar", code: (*machine).tar},
		{names: "cpio", options: cpio, with: "o create", does: change, to: everyOption("O F file")},
		{names: "cpio", options: cpio, with: "p pass-through", does: unpack, to: operand(0).or(".")},
		{names: "cpio", options: cpio, with: "i extract", without: "t list to-stdout", does: unpack, to: option("D directory").or(".")},
		{names: "unzip", options: valued("d x P"), without: "l t p v Z c", does: unpack, to: option("d").or(".")},
		{names: "zip", options: valued("x i b P"), does: change, to: operand(0)},
		{names: zippers, options: zipper, with: "o", does: change, to: option("o")},
		{names: zippers, options: zipper, without: "o c l t stdout list test", does: change, to: operands},
		{names: "patch", options: patch, without: "dry-run C check", code: (*machine).patch},
		{names: "curl", options: curl, does: change, to: curlOutputs},
		{names: "curl", options: curl, with: "O remote-name", does: fill, to: option("output-dir").or(".")},
		{names: "wget", options: wget, does: change, to: everyOption("O o a output-document output-file")},
		{names: "wget", options: wget, without: "O output-document spider", does: fill, to: option("P directory-prefix").or(".")},
		{names: "split csplit", options: valued("a b C l n"), does: onEach((*machine).changeNumbered), to: operand(1).or("x")},
		{names: "ed ex vi vim nvim nano emacs", options: valued("c u S p cmd"), without: "R", does: change, to: editedFiles},
		{names: "rename", without: "n", does: change, to: operandsFrom(1)},
	}
}

// starterRows are the programs whose job is to run another.
func starterRows() []program {
	start, shell, write := (*machine).execute, onEach((*machine).shell), onEach((*machine).overwrite)
	timer, tracer, npx := leading("f o format output"), leading("e o p s u E P"), leading("p package from with c call")
	login := valued("c command run s u")
	return []program{
		{
			names:   "nohup setsid busybox unbuffer chronic caffeinate winpty torsocks fakeroot ssh-agent corepack",
			options: leading(""), does: start, to: operands,
		},
		{names: "timeout gtimeout", options: leading("k s kill-after signal"), does: start, to: operandsFrom(1)},
		{names: "nice ionice", options: leading("n c adjustment class classdata"), does: start, to: operands},
		{names: "stdbuf", options: leading("i o e input output error"), does: start, to: operands},
		{names: "time", options: timer, does: write, to: option("o output")},
		{names: "time", options: timer, does: start, to: operands},
		{names: "taskset chrt", options: leading(""), does: start, to: operandsFrom(1)},
		{names: "strace ltrace", options: tracer, does: write, to: option("o output")},
		{names: "strace ltrace", options: tracer, does: start, to: operands},
		{names: "proxychains proxychains4 xvfb-run sshpass", options: leading("f p s n"), does: start, to: operands},
		{names: "npx", options: npx, does: shell, to: option("c call")},
		{names: "npx pnpx bunx uvx", options: npx, does: (*machine).startPackage, to: operands},
		{names: bourneShells, code: (*machine).bourneShell},
		{names: "pwsh powershell", code: (*machine).powerShell},
		{names: "wsl", options: leading("d u distribution user cd shell-type"), code: (*machine).wsl},
		{names: "cmd", code: (*machine).commandPrompt},
		{names: "env cross-env", options: leading("u C S unset chdir split-string"), code: (*machine).env},
		{names: "sudo doas", options: leading("u g h p C D R T U user group chdir"), code: (*machine).sudo},
		{
			names: "xargs", code: (*machine).xargs,
			options: Syntax{Valued: "a d E I L n P s arg-file delimiter max-args max-procs max-chars", Optional: "i e l", InOrder: true},
		},
		{names: "parallel", options: leading("j P n jobs"), code: (*machine).parallel},
		{names: "find", code: (*machine).find},
		{names: "fd fdfind", code: (*machine).fd},
		{names: "watch", options: leading("n interval"), does: shell, to: joinedOperands},
		{names: "flock", options: leading("w E timeout"), code: (*machine).flock},
		{names: "script", options: login, does: write, to: operand(0)},
		{names: "script su runuser nix-shell", options: login, does: shell, to: option("c command run")},
		{names: "concurrently", options: valued("n c p s m names prefix-colors prefix success max-processes"), does: shell, to: operands},
		{
			names:   "npm pnpm yarn bun bundle mise asdf pyenv rbenv direnv aws-vault",
			options: launcherOptions, only: verb("exec dlx x"), code: (*machine).launch,
		},
		{
			names:   "uv poetry pipenv pdm hatch pixi conda mamba micromamba volta devbox op doppler dotenvx",
			options: launcherOptions, only: verb("run"), code: (*machine).launch,
		},
		{names: "dotenv", options: launcherOptions, code: (*machine).launch},
		{names: "nix", only: func(args invocation) bool { return slices.ContainsFunc(args.words, isNixCommand) }, code: (*machine).nix},
	}
}

func formatterRows() []program {
	const goAndWeb = "gofmt goimports gofumpt shfmt prettier eslint stylelint"
	rewrite, usual, black := (*machine).changeTrees, formatterOptions, valued("l config line-length edition profile")
	return []program{
		{names: "black isort rustfmt", options: black, without: "diff c", does: rewrite, to: operands},
		{names: "ruff", options: usual, only: verb("format"), without: "diff fix", does: rewrite, to: operandsFrom(1)},
		{names: "ruff", options: usual, with: "fix", without: "diff", does: rewrite, to: operandsFrom(1)},
		{names: goAndWeb, options: usual, with: "w write fix", does: rewrite, to: operands},
		{names: "clang-format autopep yapf", options: usual, with: "i in-place", does: rewrite, to: operands},
		{names: "jest vitest", options: usual, with: "u " + rewriteOptions, does: (*machine).changeExisting, to: operands},
	}
}

func converterRows() []program {
	change, write, fill := (*machine).changeEach, onEach((*machine).mayWrite), onEach((*machine).writeInside)
	sevenZip := Syntax{Optional: "o p x i m t"}
	return []program{
		{names: "json.tool", options: valued("indent"), does: write, to: operand(1)},
		{names: "zipfile tarfile", options: valued("filter"), with: "e extract", does: fill, to: operand(1).or(".")},
		{names: "zipfile tarfile", options: valued("filter"), with: "c create", does: write, to: operand(0)},
		{names: "venv virtualenv", options: valued("p python prompt"), does: onEach((*machine).makeFolder), to: lastOperand},
		{names: "xxd", options: valued("c g l s o n"), does: write, to: operand(1)},
		{names: "convert magick ffmpeg", code: (*machine).convertMedia},
		{names: "sd", options: valued("f n flags"), without: "p preview", does: change, to: operandsFrom(2)},
		{names: "yq", options: valued("o p I"), with: "i inplace in-place", does: change, to: yqFile},
		{names: "sqlite", options: leading(""), code: (*machine).sqlite},
		{names: "7z 7za 7zz", options: sevenZip, only: verb("x e"), does: fill, to: option("o").or(".")},
		{names: "7z 7za 7zz", options: sevenZip, only: verb("a u d"), does: write, to: operand(1)},
		{names: "ssh-keygen", options: valued("f t b C N F"), without: "l y F e", does: write, to: option("f")},
		{
			names:   "docker podman kubectl aws gsutil gcloud",
			options: valued("n c namespace container profile region exclude include"), does: write, to: localDestination,
		},
		{names: "gh", options: valued("D O R n p dir output repo name pattern"), code: (*machine).gh},
		{names: "robocopy xcopy", code: (*machine).robocopy},
	}
}
