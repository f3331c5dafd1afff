refused = 未能打开{ $file }。{ $cause }
zip = 这是 zip 压缩文件，请先解压。如果它来自 Word 或 Excel，请另存为纯文本或 CSV。
too-large = 文件太大。
not-utf8 = 文件必须是 UTF-8 文本。请重新保存，并选择 UTF-8 编码。
unreadable = 无法读取。如果这是文件夹，请选择里面的文件。
