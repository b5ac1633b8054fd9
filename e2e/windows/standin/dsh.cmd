@node "%~dp0\..\node_modules\@deepseek-ai\dsh\lib\bin.js" %*
