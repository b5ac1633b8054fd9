@node "%~dp0node_modules\pnpm\bin\pnpm.cjs" %*
