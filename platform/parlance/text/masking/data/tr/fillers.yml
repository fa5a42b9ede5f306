contact:
  phone: "05{d2} {d3} {d2} {d2} ; 05{d2} {d3} {d2} {d2} ; 05{d9} ; 5{d9} ; 5{d2} {d3} {d2} {d2} ; 05{d2} {d3} {d4} ; +90 5{d2} {d3} {d2} {d2} ; (02{d2}) {d3} {d2} {d2} ; 0 5{d2} {d3} {d2} {d2} ; 0(5{d2}) {d3} {d4} ; 05{d2}-{d3}-{d2}-{d2} ; 905{d9} ; {n3} {d2} {d2} ; sıfır beş yüz {tens} {nonzero} yüz {tens} {pairs}"
account:
  natid: "{n11} ; {n11} ; {n11} ; {n3} {d3} {d3} {d2} ; {n3}.{d3}.{d3}.{d2} ; {n10}"
harmless:
  decimal: "{n2},{d2} ; {n3},{d2} ; {n1}.{d3} ; {n1}.{d3},{d2} ; {n2}.{d3}"
  money: "{n3} TL ; {n4} lira ; ₺{n3} ; {n4}tl"
  saidsum: "{nonzero} yüz ; bin {nonzero} yüz elli ; {tens} {nonzero} ; {nonzero} bin {nonzero} yüz ; {tens} {nonzero} bin ; {nonzero}yüzelli"
  pairs: "{tens}{nonzero} {tens}{nonzero} ; {tens} {nonzero} sıfır {nonzero}"
  zip: "[34|06|35|16|07|41|01]{d3}"
  spoken: sıfır ; bir ; iki ; üç ; dört ; beş ; altı ; yedi ; sekiz ; dokuz
  nonzero: iki ; üç ; dört ; beş ; altı ; yedi ; sekiz ; dokuz
  tens: on ; yirmi ; otuz ; kırk ; elli ; altmış ; yetmiş ; seksen ; doksan
  month: ocak ; şubat ; mart ; nisan ; mayıs ; haziran ; temmuz ; ağustos ; eylül ; ekim ; kasım ; aralık
  noun: kelebek ; papatya ; deniz ; güneş ; yıldız ; kartal ; aslan ; kanarya ; pamuk ; boncuk ; karabaş ; minnoş ; tekir ; duman ; zeytin ; fındık ; limon ; portakal ; karpuz ; çilek ; bulut ; yağmur ; rüzgar ; orman ; nehir ; toprak ; ateş ; kalem ; defter ; masa ; sandalye ; pencere ; bahçe ; çiçek ; menekşe ; lale ; mavi ; yeşil ; kırmızı ; turuncu ; mor ; sarı ; kedi ; köpek ; tavşan ; kaplan ; şahin ; martı ; yunus ; balık ; mantı ; baklava ; kebap ; simit ; kahve ; şeker ; tarçın ; badem ; ceviz ; kiraz ; elma ; armut ; galatasaray ; fenerbahçe ; beşiktaş ; cimbom ; trabzon ; canım ; aşkım ; annem ; bebeğim ; hayat ; umut ; sevgi ; özgürlük ; bahar ; sonbahar ; gece ; sabah ; yelken ; liman ; köprü ; kule ; fener ; ayna ; anahtar ; çanta ; gitar ; davul ; tren ; vapur ; bisiklet ; dağ ; ada ; kumsal ; gökkuşağı ; maviş ; paşa ; tosun ; çınar ; meşe ; sincap ; kirpi ; yastık ; tabak ; kaşık ; lamba ; halı ; demir ; gümüş ; ipek ; dragon ; monkey ; river ; apple ; tiger ; ocean ; velvet ; ladder ; orbit ; canyon ; wheat
  saying: seni çok seviyorum ; açıl susam açıl ; benim güzel kedim ; en büyük cimbom
  person: ali ; ayşe ; mehmet ; zeynep ; mustafa ; elif ; ahmet ; fatma ; emre ; selin ; burak ; derya ; can ; ece ; murat ; gül ; hakan ; merve ; kerem ; esra ; oğuz ; seda ; yusuf ; büşra ; cem ; nermin ; hasan ; sevim
  surname: yılmaz ; kaya ; demir ; şahin ; çelik ; yıldırım ; öztürk ; aydın ; özdemir ; arslan ; doğan ; kılıç ; çetin ; kara ; koç ; kurt ; özkan ; şimşek ; polat ; korkmaz ; karaca ; akgün ; erdem ; bozkurt ; tekin ; güler ; aksoy ; uzunoğlu
  city: istanbul ; ankara ; izmir ; bursa ; antalya ; adana ; konya ; samsun ; eskişehir ; sivas ; malatya ; kayseri ; rize ; edirne ; mersin ; erzurum ; çorum ; muğla
  brand: hepsiburada ; getir ; migros ; yemeksepeti ; bim ; şok ; teknosa ; boyner ; gratis ; opet ; turkcell ; vodafone ; netflix ; spotify ; amazon ; sahibinden ; çiçeksepeti ; pazarama ; market ; oto ; petrol ; kafe ; eczane ; bilet ; moda ; tekno ; sepet
  opening: "merhaba ; selam ; iyi günler, ; ya ; şey ; hocam ; pardon, ; acil ; kolay gelsin, ; tamam ; evet ; hayır, ; bir de ; bakın ; peki ; abi ; merhabalar."
  closing: "teşekkürler ; lütfen ; yardımcı olur musunuz? ; Ne yapmalıyım? ; bakar mısınız ; acaba ; ya ; Sağolun ; neden? ; galiba ; Rica ederim ; bu arada ; acil"
  answer-frame: "tabii _ ; evet _ ; _ olması lazım ; _ sanırım ; sanırım _ ; _ idi ; _'di ; _'dir ; buyrun _ ; şu: _ ; bir saniye... _ ; tamam _ ; _ olacak ; galiba _ ; _ yazıyor ; hemen yazıyorum _ ; _ efendim ; yanlış hatırlamıyorsam _ ; pardon _ ; _ teşekkürler ; bakıyorum, _ ; işte _ ; benimki _ ; _ diye hatırlıyorum ; _ olmalı ; şöyle _ ; söylüyorum _"
  small-talk: "Nasıl yardımcı olabilirim? ; Merhaba! Sizin için ne yapabilirim? ; Başka bir işlem var mı? ; Üzgünüm, anlayamadım. ; Bir dakika lütfen. ; Beklediğiniz için teşekkürler. ; Bu konuda yardımcı olamıyorum. ; İşleminiz tamamlandı. ; Sizi temsilciye aktarıyorum. ; Biraz daha anlatır mısınız?"
  state: engellendi ; donduruldu ; silinmiş ; değişmiş ; bozuldu ; bozulmuş ; unutuldu ; yenilendi ; sıfırlandı ; reddediliyor ; tanınmıyor ; uymuyor ; eşleşmiyor ; gitmiyor ; açmıyor ; girmiyor ; görünmüyor ; gelmiyor ; ulaşmıyor ; işlemiyor ; kapandı ; düştü ; dolmuş ; bitmiş ; gelecek ; gönderilsin ; yenilensin ; değişmeli ; kaldırılsın ; açılmaz ; geçmez ; yetersiz ; güvensiz ; sorunlu ; sıkıntılı ; problemli ; zorunlu ; gerekli ; karmaşık ; kısa ; uzun ; basit ; galiba ; sanırım ; maalesef ; yine ; nedense ; birden ; tamamen ; hakkında ; konusunda ; yüzünden ; olmadan ; varken ; gelince ; unutunca ; girerken ; alabilir ; yenilenir ; sorulur ; istenir
