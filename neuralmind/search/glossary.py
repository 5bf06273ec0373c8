"""Words that developers use of software, in seven languages. Model-written, from no suite's questions."""

LANGUAGES = ("de", "fr", "es", "pt", "ru", "zh", "ja")

# A row is the English, then each language's words in the order above. Inflections are found by their stems.
WORDS = """
account|konto konten|compte|cuenta|conta|аккаунт учётная|账号 账户|アカウント
add|hinzufügen füge ergänzen einbauen|ajouter|añadir agregar|adicionar acrescentar|добавить|添加 增加 新增|追加
address|adresse|adresse|dirección|endereço|адрес|地址|アドレス 住所
admin|verwaltung|administrateur|administrador|administrador|админка администратор|后台 管理员|管理者 管理画面
allow|erlauben zulassen|autoriser permettre|permitir|permitir|разрешить|允许|許可
argument parameter|argument parameter|argument paramètre|argumento parámetro|argumento parâmetro|аргумент параметр|参数|引数 パラメータ
async|asynchron|asynchrone|asíncrono|assíncrono|асинхронный|异步|非同期
attachment|anhang anhänge|jointe|adjunto|anexo|вложение|附件|添付
authentication|authentifizierung|authentification|autenticación|autenticação|аутентификация|认证 鉴权|認証
authorization|autorisierung|autorisation|autorización|autorização|авторизация|授权|認可
backup|sicherung|sauvegarde|respaldo||резервная бэкап|备份|バックアップ
block|blockieren|bloquer|bloquear|bloquear|блокировать|阻塞 屏蔽|ブロック
body|rumpf|corps|cuerpo|corpo|тело|请求体 正文|ボディ 本文
browser||navigateur|navegador|navegador|браузер|浏览器|ブラウザ
buffer|puffer|tampon|búfer||буфер|缓冲|バッファ
build|bauen|construire|construir|construir|сборка собрать|构建|ビルド
button|knopf schaltfläche|bouton|botón|botão|кнопка|按钮|ボタン
cache|zwischenspeicher||caché||кэш кеш|缓存|キャッシュ
calculate|berechnen|calculer|calcular|calcular|вычислить считать|计算|計算
call|aufrufen aufruf|appeler appel|llamar llamada|chamar chamada|вызов вызывать|调用|呼び出 呼ば
callback|rückruf|rappel|||колбэк|回调|コールバック
cancel|abbrechen|annuler|cancelar|cancelar|отменить отмена|取消|キャンセル 中断
cart basket|warenkorb|panier|carrito cesta|carrinho|корзина|购物车|カート
category|kategorie|catégorie|categoría|categoria|категория|分类|カテゴリ
certificate|zertifikat|certificat|certificado|certificado|сертификат|证书|証明書
change|ändern änderung|changer modifier|cambiar modificar|mudar alterar|изменить поменять|修改 更改|変更
character|zeichen|caractère|carácter caracteres|caractere|символ|字符|文字
check|prüfen überprüfen|vérifier|comprobar verificar|verificar checar|проверить проверять проверка|检查|チェック
class|klasse|classe|clase|classe|класс||クラス
client|kunde||cliente|cliente|клиент|客户端|クライアント
close|schließen geschlossen|fermer|cerrar cierra|fechar|закрыть|关闭|閉じ クローズ
color|farbe|couleur||cor cores|цвет|颜色|色
column|spalte|colonne|columna|coluna|столбец колонка|列名|カラム
command|befehl|commande|comando|comando|команда|命令|コマンド
comment|kommentar|commentaire|comentario|comentário|комментарий|评论 注释|コメント
commit|committen committe|committer commite|commitear|commitar|коммит закоммить|提交|コミット
compare|vergleichen|comparer|comparar|comparar|сравнить|比较|比較
compile|kompilieren|compiler|compilar|compilar|компиляция|编译|コンパイル
compress|komprimieren|compresser|comprimir|comprimir|сжатие|压缩|圧縮
config|konfiguration konfigurieren|configurer|configuración configurar|configuração configurar|конфиг конфигурация|配置|構成
confirm|bestätigen bestätigung|confirmer|confirmar confirmación|confirmar confirmação|подтвердить подтверждение|确认|確認
connection|verbindung verbinden|connexion|conexión conectar|conexão conectar|соединение подключение|连接|接続 コネクション
container|behälter|conteneur|contenedor|contêiner|контейнер|容器|コンテナ
content|inhalt|contenu|contenido|conteúdo|содержимое контент|内容|内容 コンテンツ
convert|umwandeln konvertieren|convertir|convertir|converter|преобразовать приводить|转换|変換
cookie|||||куки||クッキー
copy|kopieren kopie|copier|copiar|copiar|копировать|复制|コピー
count|anzahl zählen zähler|compter compteur|contar contador|contar contagem|количество счётчик|数量 计数 次数|件数 回数
crash|absturz abstürzen|planter plantage||travar|падает упал|崩溃|クラッシュ 落ち
create|erstellen anlegen erzeugen|créer|crear|criar|создать создавать создание|创建|作成
data|daten|données|datos|dados|данные|数据|データ
database|datenbank|bdd||banco|база бд|数据库|データベース
date|datum||fecha|data|дата|日期|日付
day|tage|jour|día|dia|день дней||日数
decode|dekodieren|décoder|decodificar|decodificar|декодировать|解码|デコード
decrypt|entschlüsseln|déchiffrer|descifrar|descriptografar|расшифровать|解密|復号
default|standard standardmäßig|défaut|defecto predeterminado|padrão|умолчанию|默认|デフォルト 既定
define|definieren|définir|definir|definir|определить|定义|定義
delay|verzögerung wartezeit|délai|retraso|atraso|задержка|延迟|遅延
delete|löschen gelöscht|supprimer effacer|borrar eliminar|excluir apagar deletar|удалить удалять удаление|删除|削除
dependency|abhängigkeit|dépendance|dependencia|dependência|зависимость|依赖|依存
description|beschreibung||descripción|descrição|описание|描述|説明文
device|gerät|appareil|dispositivo|dispositivo|устройство|设备|デバイス 端末
directory folder|ordner verzeichnis|dossier répertoire|carpeta directorio|pasta diretório|папка директория|目录 文件夹|フォルダ ディレクトリ
disable|deaktivieren abschalten|désactiver|desactivar|desativar|отключить|禁用|無効
display|anzeigen angezeigt anzeige|afficher|mostrar muestra|exibir mostrar|показать отображать|显示|表示
download|herunterladen|télécharger|descargar|baixar|скачать|下载|ダウンロード
duplicate|doppelt duplikat|doublon|duplicado|duplicado|дубликат дубль|重复|重複
edit|bearbeiten|éditer|editar|editar|редактировать|编辑|編集
email mail|mail|courriel|correo||почта письмо|邮件 邮箱|メール
empty|leer|vide|vacío|vazio|пустой|为空|空の
enable|aktivieren einschalten|activer|activar habilitar|ativar habilitar|включить|启用 开启|有効
encode|kodieren kodierung|encoder encodage|codificar|codificar|кодировка кодировать|编码|エンコード
encrypt|verschlüsseln verschlüsselung|chiffrer|cifrar|criptografar|шифрование|加密|暗号
entry|eintrag einträge|entrée|entrada||запись|条目|エントリ
environment|umgebung|environnement|entorno|ambiente|окружение|环境|環境
error|fehler|erreur|errores|erro|ошибка|错误 报错|エラー
escape|maskieren|échapper|escapar|escapar|экранировать|转义|エスケープ
event|ereignis|événement|evento|evento|событие|事件|イベント
exception|ausnahme||excepción|exceção|исключение|异常|例外
expire|ablaufen abgelaufen ablauf|expirer|caducar expirar|expirar|истекает истёк|过期|期限
export|exportieren|exporter|exportar|exportar|экспорт|导出|エクスポート
fail|fehlschlagen fehlgeschlagen scheitern|échouer échec|fallar fallo|falhar falha|сбой неудача|失败|失敗
field|feld|champ|campo|campo|поле|字段|フィールド 項目
file|datei|fichier|archivo fichero|arquivo ficheiro|файл|文件|ファイル
filter|filtern|filtre|filtro|filtro|фильтр|过滤 筛选|フィルタ 絞り込
form|formular|formulaire|formulario|formulário|форма|表单|フォーム
format|formatieren|formater|formato|formato|формат|格式|フォーマット 形式
function|funktion|fonction|función|função|функция|函数|関数
generate|generieren|générer|generar|gerar|генерировать|生成|生成
group|gruppe|groupe|grupo|grupo|группа|分组|グループ
header|kopfzeile|entête|cabecera encabezado|cabeçalho|заголовки хедер|请求头 响应头|ヘッダ
hide|verstecken ausblenden|masquer cacher|ocultar|ocultar esconder|скрыть|隐藏|非表示
history|verlauf|historique|historial|histórico|история|历史|履歴
hour|stunde|heure|hora|hora|час|小时|
icon|symbol|icône|icono|ícone|иконка|图标|アイコン
ignore|ignorieren|ignorer|ignorar|ignorar|игнорировать|忽略|無視
image|bild||imagen|imagem|изображение картинка|图片 镜像|画像 イメージ
import|importieren|importer|importar|importar|импорт|导入|インポート
index|||índice|índice|индекс|索引|インデックス
initialize|initialisieren|initialiser|inicializar|inicializar|инициализация|初始化|初期化
input|eingabe|saisie|||ввод|输入|入力
insert|einfügen|insérer|insertar|inserir|вставить|插入|挿入
install|installieren|installer|instalar|instalar|установка|安装|インストール
interface|schnittstelle||interfaz||интерфейс|接口|インターフェース
interval|intervall|intervalle|intervalo|intervalo|интервал|间隔|間隔
invalid|ungültig|invalide|inválido|inválido|неверный невалидный|无效 非法|不正
invite|einladung einladen|inviter|invitar invitación|convite convidar|приглашение|邀请|招待
job task|aufgabe|tâche|tarea|tarefa|задача|任务|ジョブ タスク
key|schlüssel|clé|clave|chave|ключ|密钥|キー 鍵
keyboard|tastatur taste|clavier touche|teclado tecla|teclado tecla|клавиша|键盘 快捷键|キーボード
language|sprache|langue|idioma|idioma|язык|语言|言語
leak|leck|fuite|fuga|vazamento|утечка|泄漏 泄露|リーク
length|länge|longueur|longitud|comprimento|длина|长度|長さ
level|stufe|niveau|nivel|nível|уровень|级别|レベル
limit|begrenzen grenze|limite|límite|limite|лимит ограничение|限制 上限|制限 上限
line|zeile|ligne|línea|linha||换行|改行
link||lien|enlace||ссылка|链接|リンク
list|liste|liste|lista listado|lista listagem|список|列表|一覧 リスト
load|laden geladen|charger|cargar|carregar|загрузить|加载|読み込 ロード
lock|sperre sperren gesperrt|verrou verrouiller|bloqueo|trava bloqueio|блокировка|锁|ロック
log|protokoll loggen|journal|loguear|logar|лог журнал|日志|ログ
login|anmeldung anmelden einloggen|connecter|acceso||вход логин|登录|ログイン サインイン
logout|abmelden ausloggen|déconnexion||sair|выход|登出 退出|ログアウト
maximum|maximal||máximo|máximo|максимальный|最大|最大
memory|speicher|mémoire|memoria|memória|память|内存|メモリ
merge|zusammenführen|fusionner|fusionar combinar|mesclar|объединить слияние|合并|マージ
message|nachricht meldung||mensaje|mensagem|сообщение|消息|メッセージ
method|methode|méthode|método|método|метод|方法|メソッド
metric|metrik|métrique|métrica|métrica|метрика|指标|メトリクス
migration|||migración|migração|миграция|迁移|マイグレーション
minimum|mindestens||mínimo|mínimo|минимальный|最小|最小
missing|fehlen fehlt|manquer|faltar|faltar|отсутствует|缺少|不足
model|modell|modèle|modelo|modelo|модель|模型|モデル
name|namen|nom|nombre|nome|имя название|名称 名字|名前
network|netzwerk|réseau|red|rede|сеть|网络|ネットワーク
notification|benachrichtigung|notifier|notificación|notificação|уведомление|通知|通知
number|zahl nummer|nombre numéro|número|número|число номер|数字|数値 番号
object|objekt|objet|objeto|objeto|объект|对象|オブジェクト
open|öffnen|ouvrir|abrir|abrir|открыть|打开|開く
option|||opción|opção|опция|选项|オプション
order|bestellung reihenfolge|ordre|pedido orden|pedido ordem|заказ порядок|订单 顺序|注文 順序
organization|organisation|organisation|organización|organização|организация|组织|組織
output|ausgabe|sortie|salida|saída|вывод|输出|出力
owner|besitzer|propriétaire|propietario dueño|dono proprietário|владелец|所有者|所有者
page|seite||página|página|страница|页面|ページ 画面
pagination|paginierung blättern||paginación|paginação|пагинация|分页|ページネーション
parse|parsen|analyser|parsear analizar|parsear analisar|парсить разбор|解析|パース 解析
password|passwort kennwort|passe|contraseña|senha|пароль|密码|パスワード
path|pfad|chemin|ruta|caminho|путь|路径|パス
payment|zahlung|paiement|pago|pagamento|оплата платёж|支付|支払 決済
permission|berechtigung rechte|droits|permiso|permissão|права|权限|権限
phone|telefon|téléphone|teléfono|telefone|телефон|电话 手机|電話
plugin|erweiterung|greffon|complemento||плагин|插件|プラグイン
pool|||||пул|池|プール
port|||puerto|porta|порт|端口|ポート
prefix|präfix|préfixe|prefijo|prefixo|префикс|前缀|プレフィックス
price|preis|prix|precio|preço|цена|价格|価格
private|privat|privé|privado|privado|приватный|私有|非公開
process|prozess|processus|proceso|processo|процесс|进程|プロセス
product|produkt artikel|produit|producto|produto|товар продукт|商品 产品|商品
profile|profil|profil|perfil|perfil|профиль||プロフィール
progress|fortschritt|progression|progreso|progresso|прогресс|进度|進捗
proxy|||||прокси|代理|プロキシ
public|öffentlich|publique|público|público|публичный|公开|公開
push|pushen|pousser|||запушь пуш|推送|プッシュ
query|abfrage|requêter|consulta|consulta||查询|クエリ
queue|warteschlange||cola|fila|очередь|队列|キュー
read|lesen gelesen|lire lecture|leer|ler leitura|читать чтение|读取 已读|読み取 既読
receive|empfangen|recevoir reçoit|recibir|receber|получить|接收 收到|受信
redirect|weiterleitung umleiten|rediriger|redirigir redirección|redirecionar|редирект перенаправление|重定向 跳转|リダイレクト
refresh|neuladen|rafraîchir actualiser|refrescar|recarregar|перезагрузить|刷新|リフレッシュ
register signup|registrieren registrierung|inscription|registrar registro|cadastro registrar|регистрация|注册|登録
remove|entfernen|retirer enlever|quitar|remover|убрать|移除 去掉|除去
rename|umbenennen|renommer|renombrar|renomear|переименовать|重命名|リネーム
render|rendern|rendu|renderizar|renderizar|рендер|渲染|レンダリング
replace|ersetzen|remplacer|reemplazar|substituir|заменить|替换|置換
reply|antworten|répondre|responder|responder|ответить|回复|返信
request|anfrage|requête|petición solicitud|requisição|запрос|请求|リクエスト
required|pflicht erforderlich|obligatoire requis|obligatorio|obrigatório|обязательный|必填|必須
reset|zurücksetzen|réinitialiser|restablecer|redefinir|сброс сбросить|重置|リセット 再設定
response|antwort|réponse|respuesta|resposta|ответ|响应|レスポンス 応答
restart|neustart|redémarrer|reiniciar|reiniciar|перезапуск|重启|再起動
result|ergebnis|résultat|resultado|resultado|результат|结果|結果
retry|wiederholen wiederholung|réessayer retenter|reintentar reintento|retentar tentativa|повтор ретрай|重试|リトライ 再試行
return|zurückgeben liefern|renvoyer retourner|devolver devuelve|retornar devolver|возвращать|返回|返す 戻り値
role|rolle|rôle|rol|papel|роль|角色|ロール
route|||enrutar|rota|маршрут|路由|ルーティング
rule|regel|règle|regla|regra|правило|规则|ルール
run|ausführen laufen|lancer exécuter|ejecutar correr|rodar executar|запустить прогони|运行 执行 跑|実行
save|speichern gespeichert|enregistrer sauvegarder|guardar|salvar gravar|сохранить сохранять|保存|保存
schedule|zeitplan planen|planifier|programar|agendar|расписание|定时 调度|スケジュール
search|suche suchen|recherche chercher|búsqueda buscar|busca pesquisa|поиск искать|搜索|検索
second|sekunde|seconde|segundo|segundo|секунда|秒|秒
security|sicherheit|sécurité|seguridad|segurança|безопасность|安全|セキュリティ
select|auswählen|sélectionner|seleccionar|selecionar|выбрать|选择|選択
send|senden schicken verschicken|envoyer envoi|enviar|enviar|отправить отправлять отправка|发送|送信 送る
sender|absender|expéditeur|remitente|remetente|отправитель|发件人|送信者
serialize|serialisieren|sérialiser|serializar|serializar|сериализация|序列化|シリアライズ
server||serveur|servidor|servidor|сервер|服务器 服务端|サーバ
service|dienst||servicio|serviço|сервис|服务|サービス
session|sitzung||sesión|sessão|сессия|会话|セッション
setting|einstellung|réglage|ajuste||настройка|设置|設定
share|teilen|partager|compartir|compartilhar|поделиться|分享 共享|共有
shutdown|herunterfahren beenden|arrêt|apagado|encerrar|завершение|停机|シャットダウン 終了
signature|signatur|signer|firma|assinatura|подпись|签名|署名
size|größe|taille|tamaño|tamanho|размер|大小|サイズ
slow|langsam|lent|lento|lento|медленно|慢|遅い
sort|sortieren sortierung|trier tri|ordenar|ordenar|сортировка|排序|ソート 並び
start|starten|démarrer démarrage|iniciar arrancar|iniciar|запуск старт|启动|起動 開始
status state|zustand|état statut|estado|estado|статус состояние|状态|ステータス 状態
stop|stoppen anhalten|arrêter|detener|parar|остановить|停止|停止
storage store|ablage|stockage stocker|almacenar|armazenar|хранить хранилище|存储|ストレージ
stream||flux|flujo|fluxo|стрим|流式|ストリーム
string|zeichenkette|chaîne|cadena||строка|字符串|文字列
subscribe|abonnieren abo|abonnement|suscripción|inscrição|подписка|订阅|購読
summary|zusammenfassung zusammenfassen|résumé|resumen|resumo|резюме итог|总结|まとめ 要約
sync|synchronisieren|synchroniser|sincronizar|sincronizar|синхронизация|同步|同期
table|tabelle|tableau|tabla|tabela|таблица|表格|テーブル
tag|schlagwort|étiquette balise|etiqueta|etiqueta|тег метка|标签|タグ
template|vorlage|gabarit|plantilla||шаблон|模板|テンプレート
test|testen|tester|prueba|teste|тест|测试|テスト
text||texte|texto|texto|текст|文本|テキスト
thanks|danke|merci|gracias|obrigado valeu|спасибо|谢谢|ありがとう
theme||thème|tema|tema|тема|主题|テーマ
thread|||hilo||поток|线程|スレッド
thumbnail|vorschaubild|vignette miniature|miniatura|miniatura|миниатюра|缩略图|サムネイル
time|zeit uhrzeit|temps|tiempo|tempo|время|时间|時間 時刻
timeout|zeitüberschreitung||||таймаут|超时|タイムアウト
timezone|zeitzone|fuseau|horaria|fuso|пояс|时区|タイムゾーン
title|titel|titre|título|título|заголовок|标题|タイトル
token||jeton|||токен|令牌|トークン
total|summe gesamt|somme|suma|soma|сумма|总计 合计|合計
transaction|transaktion||transacción|transação|транзакция|事务|トランザクション
translation|übersetzung|traduction|traducción|tradução|перевод|翻译|翻訳
type|typ||tipo|tipo|тип|类型|型
undo|rückgängig||deshacer|desfazer|откати верни|撤销 回滚|元に戻
unknown|unbekannt|inconnu|desconocido|desconhecido|неизвестный|未知|不明
update|aktualisieren aktualisierung||actualizar|atualizar|обновить обновлять обновление|更新|更新
upload|hochladen|téléverser|subir subida||загрузка|上传|アップロード
user|benutzer nutzer|utilisateur|usuario|usuário utilizador|пользователь|用户|ユーザ
validate|validieren validierung|valider|validar validación|validar validação|валидация|校验 验证|検証 バリデーション
value|wert|valeur|valor|valor|значение|值|値
variable|||variables|variável|переменная|变量|変数
version|||versión|versão|версия|版本|バージョン
vote|abstimmen|voter|votar voto|votar voto|голос|投票|投票
wait|warten|attendre attente|esperar|esperar aguardar|ждать ожидание|等待|待機 待つ
warning|warnung|avertissement|aviso advertencia|aviso|предупреждение|警告|警告
word|wort wörter|mot|palabra|palavra|слово|单词|単語
work|funktionieren|fonctionner marche|funcionar|funcionar|работать|工作|動作
write|schreiben geschrieben|écrire|escribir|escrever|писать записать|写入|書き込
"""
