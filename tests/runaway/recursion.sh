echo 'bash f; bash f' > f; bash f 2>/dev/null || true
